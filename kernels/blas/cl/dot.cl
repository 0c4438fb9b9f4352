// x . y in two launches: each work-group sums one contiguous share, then one group sums those.

KERNEL(WGS)
dot_shares(int n, long share, const global stored* restrict x, long x_offset, long incx,
           const global stored* restrict y, long y_offset, long incy, global value* parts) {
  local value scratch[WGS];
  const long end = min((long)n, (long)(get_group_id(0) + 1) * share);
  long i = get_group_id(0) * share + lane_id() * VW;
  x += x_offset;
  y += y_offset;
  vec sum[WPT];
  FOR(w, WPT) sum[w] = 0;
  if (incx == 1 && incy == 1 && is_aligned(x, 0) && is_aligned(y, 0)) {
    for (; i + ITEM_ROWS <= end; i += GROUP_ROWS) {
      FOR(w, WPT) {
        const vec a = conjugate_vec_if(CONJUGATE, load_whole(x + i + w * STRIDE));
        sum[w] = add_products(sum[w], a, load_whole(y + i + w * STRIDE));
      }
    }
  }
  for (; i < end; i += STRIDE) {
    const vec a = conjugate_vec_if(CONJUGATE, load_any(x + i * incx, incx, end - i));
    sum[0] = add_products(sum[0], a, load_any(y + i * incy, incy, end - i));
  }
  FOR(w, WPT - 1) sum[0] += sum[w + 1];
  const value part = sum_across(scratch, total(sum[0]), lane_id(), WGS, 1);
  if (lane_id() == 0) parts[get_group_id(0)] = part;
}

KERNEL(WGS) dot_total(int shares, const global value* parts, global stored* out, long out_offset) {
  local value scratch[WGS];
  value sum = 0;
  for (int i = lane_id(); i < shares; i += WGS) sum += parts[i];
  sum = sum_across(scratch, sum, lane_id(), WGS, 1);
  if (lane_id() == 0) store_one(out + out_offset, sum);
}
