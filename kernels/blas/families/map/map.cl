// y = updated(y, x, alpha), element by element.

// The routine defines this.
INLINE vec updated(vec y, vec x, value alpha);

KERNEL(WGS)
map(int n, value alpha, const global stored* x, long x_offset, long incx, global stored* y, long y_offset,
    long incy) {
  const long first = (long)get_group_id(0) * GROUP_ROWS + lane_id() * VW;
  const int left = n - first;
  x += x_offset + first * incx;
  y += y_offset + first * incy;
  if (left >= ITEM_ROWS && incx == 1 && incy == 1 && is_aligned(x, 0) && is_aligned(y, 0)) {
    for (int i = 0; i < GROUP_ROWS; i += BURST * STRIDE) {
      vec sum[BURST];
      FOR(w, BURST) {
        sum[w] = updated(load_whole(y + i + w * STRIDE), load_whole(x + i + w * STRIDE), alpha);
      }
      FOR(w, BURST) store_whole(y + i + w * STRIDE, sum[w]);
    }
    return;
  }
  for (int i = 0; i < min(left, GROUP_ROWS); i += STRIDE) {
    const vec old = load_any(y + i * incy, incy, left - i);
    store_any(y + i * incy, incy, left - i, updated(old, load_any(x + i * incx, incx, left - i), alpha));
  }
}
