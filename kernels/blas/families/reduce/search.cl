// The index of the first largest key, or of the first NaN, in two launches: each work-group searches one contiguous
// share, then one group searches their finds.

// The routine defines this. Both parts of a complex element hold its key.
INLINE vec keys_of(vec x);

#if COMPLEX
#define key_at(keys, e) lane(keys, e).x
INLINE vec magnitudes(vec v) { return fabs(v) + fabs(v.SWAP_PAIRS); }
#else
#define key_at lane
INLINE vec magnitudes(vec v) { return fabs(v); }
#endif
#if WIDTH == 1
#define in_any_lane(condition) (condition)
#else
#define in_any_lane any
#endif

typedef struct {
  real key;
  int index;
} Find;

// If nothing beats this, every key is minus infinity, and the first element wins.
INLINE Find no_find(void) {
  const Find find = {-INFINITY, 0};
  return find;
}

INLINE Find better(Find a, Find b) {
  const bool tied = a.key == b.key || (isnan(a.key) && isnan(b.key));
  if (tied ? b.index < a.index : isnan(b.key) || b.key > a.key) return b;
  return a;
}

// Most vectors hold nothing better, which one comparison shows.
INLINE void consider(Find* best, vec keys, int first, int count) {
  if (!in_any_lane(!(keys <= best->key))) return;
  FOR(e, VW) {
    const Find find = {key_at(keys, e), first + e};
    if (e < count) *best = better(*best, find);
  }
}

// The first work-item gets the best of the group's finds.
INLINE Find best_of_group(local Find* finds, Find mine) {
  finds += lane_id();
  for (int distance = WGS / 2; distance > 0; distance /= 2) {
    if (lane_id() >= distance && lane_id() < 2 * distance) *finds = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane_id() < distance) mine = better(mine, finds[distance]);
  }
  return mine;
}

KERNEL(WGS)
search_shares(int n, long share, const global stored* restrict x, long x_offset, long incx, global Find* parts) {
  local Find finds[WGS];
  const long end = min((long)n, (long)(get_group_id(0) + 1) * share);
  long i = get_group_id(0) * share + lane_id() * VW;
  x += x_offset;
  Find best = no_find();
  if (incx == 1 && is_aligned(x, 0)) {
    for (; i + ITEM_ROWS <= end; i += GROUP_ROWS) {
      vec keys[WPT];
      FOR(w, WPT) keys[w] = keys_of(load_whole(x + i + w * STRIDE));
      FOR(w, WPT) consider(&best, keys[w], i + w * STRIDE, VW);
    }
  }
  for (; i < end; i += STRIDE) consider(&best, keys_of(load_any(x + i * incx, incx, end - i)), i, end - i);
  best = best_of_group(finds, best);
  if (lane_id() == 0) parts[get_group_id(0)] = best;
}

KERNEL(WGS) search_total(int shares, const global Find* parts, global uint* out, long out_offset, long unused) {
  local Find finds[WGS];
  Find best = no_find();
  for (int i = lane_id(); i < shares; i += WGS) best = better(best, parts[i]);
  best = best_of_group(finds, best);
  if (lane_id() == 0) out[out_offset] = best.index;
}
