// Writes the sums that the half-precision tensor cores leave in a warp: a strip of MWI rows and 16 columns.
// The instructions compute the transpose of C, so that each work-item holds pairs of adjacent rows.
//
// The strip leaves in blocks through local memory, where each column lies as far past a 16-byte boundary as
// it does in C. All but its ends then move by 16 bytes, whatever C's alignment.

#define STRIP_SIZE (MWI / 2)
#define BLOCK_ROWS (MWI < 64 ? MWI : 64)
#define STAGED_LD (BLOCK_ROWS + 8)
#define STAGED_SIZE (16 * STAGED_LD)
#define COLUMN_LANES (BLOCK_ROWS / 8)

INLINE uint to_halves(float low, float high) {
  uint bits;
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(bits) : "f"(high), "f"(low));
  return bits;
}

INLINE int skew_of(Output out, int column) { return (uint)(size_t)address_of(out, 0, column) / 2 % 8; }

// Brings in every aligned chunk that holds some of the block.
INLINE void load_block(Output out, local stored* staged) {
  const int rows = min(out.rows, BLOCK_ROWS), column = lane_id() / 2, skew = skew_of(out, column);
  const int end = column < out.columns ? skew + rows : 0;
  FOR(i, COLUMN_LANES / 2 + 1) {
    const int place = (2 * i + lane_id() % 2) * 8;
    if (place < end) {
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16;"
                   :
                   : "r"(shared_address(staged + column * STAGED_LD + place)),
                     "l"(address_of(out, place - skew, column))
                   : "memory");
    }
  }
  asm volatile("cp.async.wait_all;" ::: "memory");
}

// Writes the part of the block that is inside C: of each column, the whole chunks and then the two ends.
INLINE void store_block(Output out, const local stored* staged) {
  const int rows = min(out.rows, BLOCK_ROWS), columns = min(out.columns, 16);
  const int slot = lane_id() % COLUMN_LANES;
#pragma unroll 1
  for (int column = lane_id() / COLUMN_LANES; column < columns; column += 32 / COLUMN_LANES) {
    const int skew = skew_of(out, column), head = min(rows, -skew & 7), tail = rows - (rows - head) % 8;
    global stored* to = address_of(out, 0, column);
    const local stored* from = staged + column * STAGED_LD + skew;
    const int row = head + 8 * slot;
    if (row < tail) *(global uint4*)(to + row) = *(const local uint4*)(from + row);
    FOR(i, 8 / COLUMN_LANES) {
      const int e = i * COLUMN_LANES + slot;
      if (e < head) to[e] = from[e];
      if (tail + e < rows) to[tail + e] = from[tail + e];
    }
  }
}

// Where sum `e` of a block lies from the work-item's first.
INLINE int staged_place(int e) { return e / 2 % 2 * 8 * STAGED_LD + e / 4 * 8 + e % 2; }

// The usual case: the block is aligned and inside C, and beta is 0.
INLINE void finish_plain_block(Output out, const float* sums, local stored* staged) {
  local stored* own = staged + quad() * STAGED_LD + 2 * in_quad();
  FOR(e, BLOCK_ROWS / 4) {
    const uint pair = to_halves(sums[2 * e] * out.alpha, sums[2 * e + 1] * out.alpha);
    *(local uint*)(own + staged_place(2 * e)) = pair;
  }
  sync_warp();
  const int row = lane_id() % COLUMN_LANES * 8, first = lane_id() / COLUMN_LANES;
  FOR(i, COLUMN_LANES / 2) {
    const int column = first + i * (32 / COLUMN_LANES);
    *(global uint4*)address_of(out, row, column) = *(local uint4*)(staged + column * STAGED_LD + row);
  }
}

INLINE void finish_any_block(Output out, const float* sums, local stored* staged) {
  // Columns eight apart have the same skew.
  local half* own = (local half*)staged + quad() * STAGED_LD + 2 * in_quad() + skew_of(out, quad());
  if (reads_c(out)) {
    load_block(out, staged);
    sync_warp();
    FOR(e, BLOCK_ROWS / 2) {
      vstore_half(sums[e] * out.alpha + vload_half(staged_place(e), own) * out.beta, staged_place(e), own);
    }
  } else {
    FOR(e, BLOCK_ROWS / 2) vstore_half(sums[e] * out.alpha, staged_place(e), own);
  }
  sync_warp();
  store_block(out, staged);
}

INLINE void finish_strip(Output out, const float* sums, local stored* staged) {
  const bool plain = !reads_c(out) && is_inside(out, MWI - 1, 15) && is_aligned(out.corner, out.ld);
  if (plain) {
    FOR(block, MWI / BLOCK_ROWS) {
      sync_warp();
      finish_plain_block(moved(out, block * BLOCK_ROWS, 0), sums + block * BLOCK_ROWS / 2, staged);
    }
    return;
  }
  FOR(block, MWI / BLOCK_ROWS) {
    if (!is_inside(out, block * BLOCK_ROWS, 0)) return;
    sync_warp();
    finish_any_block(moved(out, block * BLOCK_ROWS, 0), sums + block * BLOCK_ROWS / 2, staged);
  }
}
