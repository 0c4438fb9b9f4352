// Portable GEMM with no local memory and no barriers, for devices whose caches do that job: mobile GPUs,
// and CPUs on small problems.

// KWI steps of the sum for the work-item's NWI columns, by vectors where B's layout allows.
INLINE void read_b(value factors[KWI][NWI], const global stored* b, long ldb) {
#if B_ALONG_K && KWI % VW == 0
  FOR(j, NWI) FOR(v, KWI / VW) {
    const vec run = load_unaligned(b + j * ldb + v * VW);
    FOR(e, VW) factors[v * VW + e][j] = lane(run, e);
  }
#elif !B_ALONG_K && NWI % VW == 0
  FOR(p, KWI) FOR(v, NWI / VW) {
    const vec run = load_unaligned(b + p * ldb + v * VW);
    FOR(e, VW) factors[p][v * VW + e] = lane(run, e);
  }
#else
  FOR(p, KWI) FOR(j, NWI) factors[p][j] = load_one(b + distance_to(B_ALONG_K, ldb, j, p));
#endif
}

INLINE void multiply(vec sum[NWI][VECS_M], int v, vec a, const value b[NWI]) {
  a = conjugate_vec_if(A_CONJUGATE, a);
  FOR(j, NWI) sum[j][v] = add_scaled(sum[j][v], a, conjugate_if(B_CONJUGATE, b[j]));
}

KERNEL(WGS) gemm(GEMM_ARGUMENTS BATCH_ARGUMENTS) {
  uint group = get_group_id(0);
  GO_TO_BATCH_MEMBER(group);
  const Tile tile = tile_at(group, m, n, k, slice_k);
  const Output out = OUTPUT_OF(tile);
  const int column = item_n() * NWI;
  if (!is_inside(out, row_of(0), column)) return;
  a += a_offset + distance_to(A_ALONG_K, lda, tile.row, tile.k_begin);
  b += b_offset + distance_to(B_ALONG_K, ldb, tile.column + column, tile.k_begin);
  const long row_stride = A_ALONG_K ? lda : 1;
  vec sum[NWI][VECS_M];
  FOR(j, NWI) FOR(v, VECS_M) sum[j][v] = 0;

  int p = 0;
  if (is_inside(out, row_of(VECS_M - 1) + VW - 1, column + NWI - 1)) {
    for (; p <= tile.k_count - KWI; p += KWI) {
      value factors[KWI][NWI];
      read_b(factors, b + distance_to(B_ALONG_K, ldb, 0, p), ldb);
      FOR(q, KWI) FOR(v, VECS_M) {
        const global stored* run = a + distance_to(A_ALONG_K, lda, row_of(v), p + q);
        multiply(sum, v, A_ALONG_K ? load_any(run, row_stride, VW) : load_unaligned(run), factors[q]);
      }
    }
  }
  for (; p < tile.k_count; ++p) {
    // Columns past the edge repeat the last one; they are never stored.
    value factors[NWI];
    FOR(j, NWI) factors[j] = load_one(b + distance_to(B_ALONG_K, ldb, min(j, out.columns - column - 1), p));
    FOR(v, VECS_M) {
      const global stored* run = a + distance_to(A_ALONG_K, lda, row_of(v), p);
      multiply(sum, v, load_any(run, row_stride, out.rows - row_of(v)), factors);
    }
  }
  FOR(j, NWI) FOR(v, VECS_M) finish_vec(out, row_of(v), column + j, sum[j][v]);
}
