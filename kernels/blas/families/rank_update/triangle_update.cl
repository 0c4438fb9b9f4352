// One triangle of A += alpha x y^H, plus the mirror image of that if `paired`. With `conjugated`, the conjugate
// of all that is added. The diagonal comes out real.

KERNEL(WGS)
update_triangle(int n, int paired, int conjugated, value alpha, const global stored* x, long x_offset, long incx,
                const global stored* y, long y_offset, long incy, BAND_ARGUMENTS) {
  const Band band = BAND_OF_ARGUMENTS;
  const Corner at = item_corner(n, COLS);
  const long end = min(min(at.row + GROUP_ROWS, at.column + COLS + kl), (long)n);
  if (at.column >= n || end <= at.column - ku) return;
  x += x_offset;
  y += y_offset;
  value x_factor[COLS], y_factor[COLS];
  FOR(c, COLS) {
    const long j = min(at.column + c, n - 1L);
    x_factor[c] = conjugate_if(conjugated, scale_one(conjugate_if(true, load_one(y + j * incy)), alpha));
    y_factor[c] = conjugate_if(!conjugated, scale_one(load_one(x + j * incx), alpha));
  }
  for (long i = at.row; i < end; i += STRIDE) {
    if (!meets_band(band, i, at.column, COLS)) continue;
    const vec xs = conjugate_vec_if(conjugated, load_any(x + i * incx, incx, n - i));
    const vec ys = conjugate_vec_if(conjugated, load_any(y + i * incy, incy, paired ? n - i : 0));
    vec change[COLS];
    FOR(c, COLS) change[c] = paired ? add_scaled(scale(xs, x_factor[c]), ys, y_factor[c]) : scale(xs, x_factor[c]);
    if (i + VW <= n && at.column + COLS <= n && !meets_diagonal(i, at.column, COLS)) {
      FOR(c, COLS) change[c] += load_run(column_of(band, at.column + c) + i);
      FOR(c, COLS) {
        global stored* run = column_of(band, at.column + c) + i;
        if (is_aligned(run, 0)) {
          store_whole(run, change[c]);
        } else {
          store_any(run, 1, VW, change[c]);
        }
      }
      continue;
    }
    FOR(c, COLS) FOR(e, VW) {
      const long row = i + e, j = at.column + c;
      if (row >= n || j >= n || !is_in_band(band, row, j)) continue;
      const value sum = load_one(column_of(band, j) + row) + lane(change[c], e);
      store_one(column_of(band, j) + row, row == j ? real_part(sum) : sum);
    }
  }
}
