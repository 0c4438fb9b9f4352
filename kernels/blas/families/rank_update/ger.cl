// A += alpha x y^T, with either vector conjugated.

KERNEL(WGS)
ger(int m, int n, value alpha, const global stored* restrict x, long x_offset, long incx,
    const global stored* restrict y, long y_offset, long incy, global stored* a, long a_offset, long lda) {
  const Corner at = item_corner(m, COLS);
  const int rows = m - at.row, columns = n - at.column;
  x += x_offset + at.row * incx;
  y += y_offset + at.column * incy;
  a += a_offset + at.column * lda + at.row;
  value factor[COLS];
  FOR(j, COLS) {
    factor[j] = product(conjugate_if(Y_CONJUGATE, j < columns ? load_one(y + j * incy) : (value)0), alpha);
  }
  const bool whole = columns >= COLS && is_aligned(a, lda);
  for (int i = 0; i < min(rows, GROUP_ROWS); i += STRIDE) {
    const vec run = conjugate_vec_if(X_CONJUGATE, load_any(x + i * incx, incx, rows - i));
    if (whole && i + VW <= rows) {
      vec old[COLS];
      FOR(j, COLS) old[j] = load_whole(a + j * lda + i);
      FOR(j, COLS) store_whole(a + j * lda + i, add_scaled(old[j], run, factor[j]));
    } else {
      FOR(j, COLS) {
        const int count = j < columns ? rows - i : 0;
        store_any(a + j * lda + i, 1, count, add_scaled(load_any(a + j * lda + i, 1, count), run, factor[j]));
      }
    }
  }
}
