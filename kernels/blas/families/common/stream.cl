// The geometry of the kernels that are bound by memory. A work-group has LANES work-items down the
// contiguous dimension and DEPTH across it. Each takes WPT vectors, interleaved with its neighbours', from
// each of COLS columns. On a CPU the group is one work-item and WPT is large.

#define DEPTH (WGS / LANES)
#define STRIDE (LANES * VW)
#define GROUP_ROWS (STRIDE * WPT)
// From a work-item's first element to past its last.
#define ITEM_ROWS (GROUP_ROWS - STRIDE + VW)
// The vectors that are loaded together before any is used.
#define BURST (WPT < 4 ? WPT : 4)

INLINE int lane_id(void) { return (uint)get_local_id(0) % LANES; }
INLINE int depth_id(void) { return (uint)get_local_id(0) / LANES; }

typedef struct {
  long row, column;
} Corner;

// The work-item's first element in a matrix of `rows` rows, when it takes `columns` columns.
INLINE Corner item_corner(int rows, int columns) {
  const uint high = (uint)(rows - 1) / GROUP_ROWS + 1, group = get_group_id(0);
  const Corner corner = {(long)(group % high) * GROUP_ROWS + lane_id() * VW,
                         ((long)(group / high) * DEPTH + depth_id()) * columns};
  return corner;
}

// Adds up `count` work-items that lie `stride` apart; the one whose `position` is 0 gets the sum.
INLINE value sum_across(local value* scratch, value mine, int position, int count, int stride) {
  scratch += get_local_id(0);
  for (int distance = count / 2; distance > 0; distance /= 2) {
    if (position >= distance && position < 2 * distance) *scratch = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (position < distance) mine += scratch[distance * stride];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return mine;
}

// factor times the first `count` elements, then zeros, which an infinite factor must not turn into NaN.
INLINE vec load_scaled(const global stored* p, int count, value factor) {
  Lanes lanes;
  lanes.all = scale(load_any(p, 1, count), factor);
  if (count < VW) FOR(e, VW) lanes.at[e] = e < count ? lanes.at[e] : (value)0;
  return lanes.all;
}
