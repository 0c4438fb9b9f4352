// SUMS sums over x and y in two launches: each work-group sums one contiguous share, then one group sums those.

// The routine defines these two. Past the end of the vectors, x and y hold zeros.
INLINE vec add_term(int which, vec sum, vec x, vec y);
INLINE void store_result(global stored* out, long offset, const value* sums);

// For a result that is real in every precision. Its offset counts real numbers.
#if COMPLEX
INLINE real sum_of_parts(value x) { return x.x + x.y; }
INLINE void store_real(global stored* out, long offset, real x) { ((global real*)out)[offset] = x; }
#else
INLINE real sum_of_parts(value x) { return x; }
INLINE void store_real(global stored* out, long offset, real x) { store_one(out + offset, x); }
#endif

KERNEL(WGS)
sum_shares(int n, long share, const global stored* restrict x, long x_offset, long incx,
           const global stored* restrict y, long y_offset, long incy, global value* parts) {
  local value scratch[WGS];
  const long end = min((long)n, (long)(get_group_id(0) + 1) * share);
  long i = get_group_id(0) * share + lane_id() * VW;
  x += x_offset;
  y += y_offset;
  vec sum[SUMS][WPT];
  FOR(s, SUMS) FOR(w, WPT) sum[s][w] = 0;
  if (incx == 1 && incy == 1 && is_aligned(x, 0) && is_aligned(y, 0)) {
    for (; i + ITEM_ROWS <= end; i += GROUP_ROWS) {
      FOR(w, WPT) {
        const vec a = conjugate_vec_if(CONJUGATE, load_whole(x + i + w * STRIDE));
        const vec b = load_whole(y + i + w * STRIDE);
        FOR(s, SUMS) sum[s][w] = add_term(s, sum[s][w], a, b);
      }
    }
  }
  for (; i < end; i += STRIDE) {
    const vec a = conjugate_vec_if(CONJUGATE, load_any(x + i * incx, incx, end - i));
    const vec b = load_any(y + i * incy, incy, end - i);
    FOR(s, SUMS) sum[s][0] = add_term(s, sum[s][0], a, b);
  }
  value totals[SUMS];
  FOR(s, SUMS) {
    FOR(w, WPT - 1) sum[s][0] += sum[s][w + 1];
    totals[s] = total(sum[s][0]);
  }
  for (int s = 0; s < SUMS; ++s) totals[s] = sum_across(scratch, totals[s], lane_id(), WGS, 1);
  if (lane_id() == 0) FOR(s, SUMS) parts[get_group_id(0) * SUMS + s] = totals[s];
}

KERNEL(WGS) sum_total(int shares, const global value* parts, global stored* out, long out_offset, long unused) {
  local value scratch[WGS];
  value sums[SUMS];
  FOR(s, SUMS) sums[s] = 0;
  for (int i = lane_id(); i < shares; i += WGS) FOR(s, SUMS) sums[s] += parts[i * SUMS + s];
  for (int s = 0; s < SUMS; ++s) sums[s] = sum_across(scratch, sums[s], lane_id(), WGS, 1);
  if (lane_id() == 0) store_result(out, out_offset, sums);
}
