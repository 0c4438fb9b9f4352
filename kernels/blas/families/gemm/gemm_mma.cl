// GEMM on NVIDIA's tensor cores, from compute capability 8.0. Asynchronous copies keep STAGES tiles in
// flight; each warp owns MWI x NWI of C. Operands must be aligned to 16 bytes, the size of a chunk.
// mma_double.cl or mma_half.cl, placed before this file, supplies the fragments and instructions.

#define STEPS (KWG / STEP_K)
#define STAGE_SIZE ((MWG + NWG) * KWG / VW)

// A chunk outside the matrix is filled with zeros, not read. One across its edge in m or n only feeds sums
// that are never stored, and the host sees to it that one across the edge in k ends in zeros.
INLINE void copy_chunk(const local uint4* tile, Panel panel, int chunk, int k_left) {
  // The swizzle is linear, so each chunk's address is a constant away from one of few registers.
  const int lines = lines_on(panel, chunk);
  const int place = panel.place ^ swizzle(panel, panel.line) ^ swizzle(panel, lines);
  const uint to = shared_address(tile) + 16 * (panel.line * panel.per_line + place) +
                  16 * (lines * panel.per_line + places_on(panel, chunk));
  asm volatile("{ .reg .pred outside; setp.eq.u32 outside, %2, 0; "
               "cp.async.cg.shared.global [%0], [%1], 16, outside; }" ::"r"(to),
               "l"(chunk_source(panel, chunk)), "r"((uint)has_chunk(panel, chunk, k_left)));
}

INLINE void copy_tile(const local uint4* stage, Panel* a, Panel* b, int k_left) {
  FOR(i, A_CHUNKS) copy_chunk(stage, *a, i, k_left);
  FOR(i, B_CHUNKS) copy_chunk(stage + B_START, *b, i, k_left);
  asm volatile("cp.async.commit_group;");
  advance(a);
  advance(b);
}

INLINE void await_oldest_tile(void) {
  asm volatile("cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
  barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE int stage_after(int stage) { return stage == (STAGES - 1) * STAGE_SIZE ? 0 : stage + STAGE_SIZE; }

KERNEL(WGS) gemm(GEMM_ARGUMENTS) {
  local uint4 stages[STAGES * STAGE_SIZE] __attribute__((aligned(128)));
  const Tile tile = tile_at(get_group_id(0), m, n, k, slice_k);
  Panel a_panel = A_PANEL(tile), b_panel = B_PANEL(tile);
  const uint warp = warp_id();
  const int row = warp % (MWG / MWI) * MWI, column = warp / (MWG / MWI) * NWI;
  Sums sums;
  clear(&sums);

  FOR(s, STAGES - 1) copy_tile(stages + s * STAGE_SIZE, &a_panel, &b_panel, tile.k_count - s * KWG);
  int reading = 0, writing = (STAGES - 1) * STAGE_SIZE;
  Fragments fragments[2];
#define READ(into, step) \
  read_fragments(&fragments[into], stages + reading, a_panel, b_panel, row, column, step)
  if (PREFETCH) {
    await_oldest_tile();
    READ(0, 0);
  }
#pragma unroll 1
  for (int k_left = tile.k_count; k_left > 0; k_left -= KWG) {
    if (!PREFETCH) await_oldest_tile();
    FOR(step, STEPS) {
      if (PREFETCH && step == STEPS - 1) {
        await_oldest_tile();
        reading = stage_after(reading);
      }
      READ((step + PREFETCH) % 2, (step + PREFETCH) % STEPS);
      multiply(&sums, &fragments[step % 2]);
      if (step == 0) copy_tile(stages + writing, &a_panel, &b_panel, k_left - (STAGES - 1) * KWG);
    }
    if (!PREFETCH) reading = stage_after(reading);
    writing = stage_after(writing);
  }
  asm volatile("cp.async.wait_all;");
  finish_warp(OUTPUT_OF(tile), &sums, row, column);
}
