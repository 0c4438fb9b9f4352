// Portable GEMM through local memory. The next tile is fetched into registers while this one is multiplied.
// STAGES=2 alternates between two buffers, which saves a barrier; PREFETCH also reads local memory a step
// ahead, across that barrier.

// In vectors. The extra one spreads the transposing stores over the memory's banks.
#define A_PITCH (MWG / VW + A_ALONG_K)
#define B_PITCH (NWG / VW + B_ALONG_K)
#define B_START (KWG * A_PITCH)
#define STAGE_SIZE (KWG * (A_PITCH + B_PITCH))

typedef struct {
  vec a[A_CHUNKS], b[B_CHUNKS];
} Fetched;

typedef struct {
  vec a[VECS_M], b[VECS_N];
} Factors;

INLINE vec load_at_edge(Panel panel, int chunk, int k_left) {
  const int count = has_chunk(panel, chunk, k_left) ? elements_from(panel, chunk, k_left) : 0;
  return load_any(chunk_source(panel, chunk), 1, count);
}

INLINE void fetch(Fetched* next, Panel* a, Panel* b, bool interior, int k_left) {
  if (interior && k_left >= KWG) {
    FOR(i, A_CHUNKS) next->a[i] = load_whole(chunk_source(*a, i));
    FOR(i, B_CHUNKS) next->b[i] = load_whole(chunk_source(*b, i));
  } else if (k_left > 0) {
    FOR(i, A_CHUNKS) next->a[i] = load_at_edge(*a, i, k_left);
    FOR(i, B_CHUNKS) next->b[i] = load_at_edge(*b, i, k_left);
  }
  advance(a);
  advance(b);
}

// Local memory always holds one line for each k.
INLINE void stash_chunk(local vec* tile, int pitch, Panel panel, int chunk, vec v) {
  const int line = panel.line + lines_on(panel, chunk), place = panel.place + places_on(panel, chunk);
  if (panel.along_k) {
    FOR(e, VW)((local value*)tile)[(place * VW + e) * pitch * VW + line] = lane(v, e);
  } else {
    tile[line * pitch + place] = v;
  }
}

INLINE void stash(local vec* stage, const Fetched* next, Panel a, Panel b) {
  FOR(i, A_CHUNKS) stash_chunk(stage, A_PITCH, a, i, conjugate_vec_if(A_CONJUGATE, next->a[i]));
  FOR(i, B_CHUNKS) stash_chunk(stage + B_START, B_PITCH, b, i, conjugate_vec_if(B_CONJUGATE, next->b[i]));
}

INLINE void read_factors(Factors* factors, const local vec* stage, int p) {
  FOR(v, VECS_M) factors->a[v] = (stage + item_m())[p * A_PITCH + v * ITEMS_M];
  FOR(v, VECS_N) factors->b[v] = (stage + item_n())[B_START + p * B_PITCH + v * ITEMS_N];
}

INLINE void multiply(vec sum[NWI][VECS_M], const Factors* factors) {
  FOR(j, NWI) {
    const value b = lane(factors->b[j / VW], j % VW);
    FOR(v, VECS_M) sum[j][v] = add_scaled(sum[j][v], factors->a[v], b);
  }
}

KERNEL(WGS) gemm(GEMM_ARGUMENTS BATCH_ARGUMENTS) {
  local vec stages[STAGES * STAGE_SIZE];
  uint group = get_group_id(0);
  GO_TO_BATCH_MEMBER(group);
  const Tile tile = tile_at(group, m, n, k, slice_k);
  Panel a_panel = A_PANEL(tile), b_panel = B_PANEL(tile);
  const bool interior = a_panel.extent >= MWG && b_panel.extent >= NWG && is_aligned(a + a_offset, lda) &&
                        is_aligned(b + b_offset, ldb);
  vec sum[NWI][VECS_M];
  FOR(j, NWI) FOR(v, VECS_M) sum[j][v] = 0;

  Fetched next;
  Factors factors[2];
  int stage = 0;
  fetch(&next, &a_panel, &b_panel, interior, tile.k_count);
  stash(stages, &next, a_panel, b_panel);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (PREFETCH) read_factors(&factors[0], stages, 0);

  int k_left = tile.k_count;
  do {
    k_left -= KWG;
    fetch(&next, &a_panel, &b_panel, interior, k_left);
#if PREFETCH
    FOR(p, KWG - 1) {
      read_factors(&factors[(p + 1) % 2], stages + stage, p + 1);
      multiply(sum, &factors[p % 2]);
    }
#else
    PRAGMA(unroll KWI) for (int p = 0; p < KWG; ++p) {
      read_factors(&factors[0], stages + stage, p);
      multiply(sum, &factors[0]);
    }
#endif
#if STAGES == 2
    stage = STAGE_SIZE - stage;
#else
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    // After the last tile this stores old data again, which costs less than a branch in every round.
    stash(stages + stage, &next, a_panel, b_panel);
    barrier(CLK_LOCAL_MEM_FENCE);
#if PREFETCH
    read_factors(&factors[0], stages + stage, 0);
    multiply(sum, &factors[1]);
#endif
  } while (k_left > 0);

  const Output out = OUTPUT_OF(tile);
  FOR(j, NWI) {
    const int column = (item_n() + j / VW * ITEMS_N) * VW + j % VW;
    FOR(v, VECS_M) finish_vec(out, row_of(v), column, sum[j][v]);
  }
}
