// C (padded_m x padded_n) = alpha A (m x n), and zero beyond A.

KERNEL(WGS)
copy(int m, int n, int padded_m, int padded_n, value alpha, const global stored* a, long a_offset, long lda,
     global stored* c, long c_offset, long ldc) {
  const Corner at = item_corner(padded_m, COLS);
  const long rows = m - at.row, columns = n - at.column;
  a += a_offset + at.column * lda + at.row;
  c += c_offset + at.column * ldc + at.row;
  if (rows >= ITEM_ROWS && columns >= COLS && is_aligned(a, lda) && is_aligned(c, ldc)) {
    for (int i = 0; i < GROUP_ROWS; i += BURST * STRIDE) {
      vec run[COLS][BURST];
      FOR(j, COLS) FOR(w, BURST) run[j][w] = load_whole(a + j * lda + i + w * STRIDE);
      FOR(j, COLS) FOR(w, BURST) store_whole(c + j * ldc + i + w * STRIDE, scale(run[j][w], alpha));
    }
    return;
  }
  const int padded_rows = padded_m - at.row, padded_columns = padded_n - at.column;
  for (int j = 0; j < min(padded_columns, COLS); ++j) {
    for (int i = 0; i < min(padded_rows, GROUP_ROWS); i += STRIDE) {
      const int count = j < columns ? clamp(rows - i, 0L, (long)VW) : 0;
      store_any(c + j * ldc + i, 1, padded_rows - i, load_scaled(a + j * lda + i, count, alpha));
    }
  }
}
