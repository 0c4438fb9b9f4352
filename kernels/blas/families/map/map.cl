// Updates y, and with WRITES_X also x, element by element. With READS_Z there is a third vector.

typedef struct {
  vec x, y;
} Pair;

typedef struct {
  value alpha, beta, gamma, delta;
} Factors;

// The routine defines this. A load whose value it ignores is never made.
INLINE Pair updated(Pair old, vec z, Factors factors);
#if READS_FACTORS
// And this, for factors that lie in z. False if nothing is to change.
INLINE bool read_factors(Factors* factors, const global stored* z);
#endif

KERNEL(WGS)
map(int n, value alpha, value beta, global stored* x, long x_offset, long incx, const global stored* z,
    long z_offset, long incz, global stored* y, long y_offset, long incy, const global Item* items, int first_item, int groups) {
  Factors factors = {alpha, beta};
  uint group = get_group_id(0);
#if HAS_ITEMS
  items += first_item + group / groups;
  group %= groups;
  x_offset += items->a;
  y_offset += items->c;
  factors.alpha = items->alpha;
  if (is_zero(factors.alpha)) return;
#endif
#if READS_FACTORS
  if (!read_factors(&factors, z + z_offset)) return;
#endif
  const long first = (long)group * GROUP_ROWS + lane_id() * VW;
  const int left = n - first;
  x += x_offset + first * incx;
  y += y_offset + first * incy;
  z += z_offset + first * incz;
  const bool z_is_whole = READS_Z ? incz == 1 && is_aligned(z, 0) : true;
  if (left >= ITEM_ROWS && incx == 1 && incy == 1 && is_aligned(x, 0) && is_aligned(y, 0) && z_is_whole) {
    for (int i = 0; i < GROUP_ROWS; i += BURST * STRIDE) {
      Pair now[BURST];
      FOR(w, BURST) {
        const int at = i + w * STRIDE;
        const Pair old = {load_whole(x + at), load_whole(y + at)};
        now[w] = updated(old, READS_Z ? load_whole(z + at) : (vec)0, factors);
      }
      FOR(w, BURST) {
        if (WRITES_X) store_whole(x + i + w * STRIDE, now[w].x);
        store_whole(y + i + w * STRIDE, now[w].y);
      }
    }
    return;
  }
  for (int i = 0; i < min(left, GROUP_ROWS); i += STRIDE) {
    const Pair old = {load_any(x + i * incx, incx, left - i), load_any(y + i * incy, incy, left - i)};
    const Pair now = updated(old, READS_Z ? load_any(z + i * incz, incz, left - i) : (vec)0, factors);
    if (WRITES_X) store_any(x + i * incx, incx, left - i, now.x);
    store_any(y + i * incy, incy, left - i, now.y);
  }
}
