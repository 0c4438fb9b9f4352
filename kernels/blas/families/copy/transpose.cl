// C (padded_n x padded_m) = alpha A^T for A (m x n), and zero beyond it. A work-item turns blocks of
// VW x VW in its registers. With STAGED, the blocks pass through local memory, so that the work-items
// write as contiguously as they read.

typedef struct {
  Lanes column[VW];
} Block;

// Reads the block of A whose corner is at `a`, and returns its transpose.
INLINE Block read_block(const global stored* a, long lda, long rows, long columns, value alpha) {
  // The result is conjugated last, and alpha with it.
  alpha = conjugate_if(CONJUGATE, alpha);
  vec run[VW];
  if (rows >= VW && columns >= VW && is_aligned(a, lda)) {
    FOR(j, VW) run[j] = load_whole(a + j * lda);
    FOR(j, VW) run[j] = scale(run[j], alpha);
  } else {
    FOR(j, VW) run[j] = load_scaled(a + j * lda, j < columns ? clamp(rows, 0L, (long)VW) : 0, alpha);
  }
  Block block;
  FOR(i, VW) FOR(j, VW) block.column[i].at[j] = conjugate_if(CONJUGATE, lane(run[j], i));
  return block;
}

INLINE void write_run(global stored* c, long ldc, int rows, int columns, vec run) {
  if (columns <= 0) return;
  if (rows >= VW && is_aligned(c, ldc)) {
    store_whole(c, run);
  } else {
    store_any(c, 1, rows, run);
  }
}

KERNEL(WGS)
transpose(int m, int n, int padded_m, int padded_n, value alpha, const global stored* restrict a,
          long a_offset, long lda, global stored* restrict c, long c_offset, long ldc) {
  const Corner at = item_corner(padded_m, COLS * VW);
  a += a_offset + at.column * lda + at.row;
  c += c_offset;
#define BLOCK_AT(i, j) read_block(a + (j)*lda + (i), lda, m - at.row - (i), n - at.column - (j), alpha)
#define WRITE_AT(i, j, run) write_run(c + (i)*ldc + (j), ldc, padded_n - (j), padded_m - (i), run)

#if STAGED
  // One line for each column of C. Rotating a line by its lane keeps the stores in different banks.
#define LINE_VECS (DEPTH * COLS)
  local vec lines[GROUP_ROWS][LINE_VECS];
  FOR(w, WPT) FOR(j, COLS) {
    const Block block = BLOCK_AT(w * STRIDE, j * VW);
    const uint place = (uint)(depth_id() * COLS + j + lane_id()) % LINE_VECS;
    FOR(i, VW) lines[w * STRIDE + lane_id() * VW + i][place] = block.column[i].all;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  const long top = at.row - lane_id() * VW, left = at.column - depth_id() * COLS * VW;
  FOR(pass, WPT * COLS * VW) {
    const uint index = pass * WGS + get_local_id(0), line = index / LINE_VECS, place = index % LINE_VECS;
    WRITE_AT(top + line, left + place * VW, lines[line][(place + line / VW % LANES) % LINE_VECS]);
  }
#else
  for (int i = 0; i < GROUP_ROWS && at.row + i < padded_m; i += STRIDE) {
    for (int j = 0; j < COLS * VW && at.column + j < padded_n; j += VW) {
      const Block block = BLOCK_AT(i, j);
      FOR(e, VW) WRITE_AT(at.row + i + e, at.column + j, block.column[e].all);
    }
  }
#endif
}
