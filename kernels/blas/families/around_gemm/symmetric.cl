// What turns GEMM into the routines on symmetric and Hermitian matrices. All are column-major.

// Writes out the block of a symmetric matrix that starts at (top, left), from the triangle that is stored.
KERNEL(WGS)
mirror(int rows, int columns, int top, int left, int lower, int hermitian, const global stored* restrict a,
       long a_offset, long lda, global stored* restrict full, long full_offset, long full_ld) {
  EACH_ELEMENT(i, j, rows, columns) {
    const long row = top + i, column = left + j;
    const bool is_stored = lower ? row >= column : row <= column;
    const value x = conjugate_if(hermitian && !is_stored,
                                 load_one(a + a_offset + (is_stored ? column * lda + row : row * lda + column)));
    store_one(full + full_offset + j * full_ld + i, hermitian && row == column ? real_part(x) : x);
  }
}

// In each of C's diagonal blocks, one triangle becomes beta C plus `terms` terms: the block of W that has the same
// columns, and then that block's mirror image.
KERNEL(WGS)
merge_triangles(int block, int n, int lower, int hermitian, int terms, value beta, const global stored* restrict w,
                long w_offset, long w_ld, global stored* restrict c, long c_offset, long ldc) {
  EACH_ELEMENT(i, j, block, n) {
    const long top = (uint)j / block * block, row = top + i;
    if (row >= n || (lower ? row < j : row > j)) continue;
    global stored* place = c + c_offset + j * ldc + row;
    const bool is_real = hermitian && row == j;
    value sum = 0;
    if (!is_zero(beta)) sum = scale_one(is_real ? real_part(load_one(place)) : load_one(place), beta);
    if (terms > 0) sum += load_one(w + w_offset + j * w_ld + i);
    if (terms > 1) sum += conjugate_if(hermitian, load_one(w + w_offset + row * w_ld + (j - top)));
    store_one(place, is_real ? real_part(sum) : sum);
  }
}
