// Half-precision GEMM with Hopper's warpgroup instructions. Work-groups stay resident and walk the pieces.
// One warp has the copy engine fill a ring of STAGES buffers, running ahead into the next tile while the
// warpgroups, each with all MWG rows and NWI columns, finish this one. Operands must be aligned to 16 bytes.
// The host defines WGMMA_SUMS and WGMMA_OPERANDS, the instruction's long list of registers.

#define BOX_BYTES (BOX * KWG * 2)
#define A_BYTES (MWG * KWG * 2)
#define STAGE_BYTES ((MWG + NWG) * KWG * 2)
// A work-group's tensor maps: for whole tiles of A and of B, then for the tiles at their edges.
#define MAPS 4
#define TEXT_(x) #x
#define TEXT(x) TEXT_(x)

typedef struct {
  uint tiles, barriers;
  int stage;
  uint phase;
} Ring;

INLINE uint tiles_of(Ring ring) { return ring.tiles + ring.stage * STAGE_BYTES; }
INLINE uint filled(Ring ring, int stage) { return ring.barriers + stage * 8; }
INLINE uint emptied(Ring ring, int stage) { return ring.barriers + (STAGES + stage) * 8; }

INLINE void turn(Ring* ring) {
  if (++ring->stage == STAGES) {
    ring->stage = 0;
    ring->phase ^= 1;
  }
}

// Makes the map that is `at_edge` or not, if an operand with tiles `width` wide needs it. The engine is slow
// to fill lines beyond the edge with zeros, so an operand along k has a map whose boxes end there.
INLINE void make_operand_map(global uchar* map, local uint* draft, const global stored* matrix, long ld,
                             bool along_k, int width, int extent, int k, bool at_edge) {
  const int lines = !along_k ? (at_edge ? 0 : KWG) : at_edge ? extent % width : extent < width ? 0 : width;
  if (lines > 0) make_map(map, draft, matrix, ld, along_k ? k : extent, along_k ? extent : k, lines);
}

// One tile's rows of op(A) or columns of op(B). Those past the edge are not copied: what their part of the
// buffer holds only feeds sums that are never stored.
typedef struct {
  const global uchar* map;
  int corner, width;
} Band;

// `acquired` has a bit for each map that has been used.
INLINE Band band_at(const global uchar* maps, uint* acquired, int operand, bool along_k, int width,
                    int corner, int extent) {
  const int inside = min(width, extent - corner), index = operand + (along_k && inside < width ? 2 : 0);
  const Band band = {maps + index * MAP_BYTES, corner, along_k ? inside : blocks_in(inside, BOX) * BOX};
  if ((*acquired >> index & 1) == 0) acquire_map(band.map);
  *acquired |= 1 << index;
  return band;
}

INLINE void copy_band(uint to, Band band, bool along_k, int p, uint done) {
  if (along_k) {
    copy_box(to, band.map, p, band.corner, done);
  } else {
    FOR_UP_TO(i, band.width / BOX, LARGER(MWG, NWG) / BOX) {
      copy_box(to + i * BOX_BYTES, band.map, band.corner + i * BOX, p, done);
    }
  }
}

INLINE void await_empty(Ring ring) { barrier_wait_or_trap(emptied(ring, ring.stage), ring.phase ^ 1); }

INLINE void produce(Ring* ring, Tile tile, Band a, Band b) {
#pragma unroll 1
  for (int k_left = tile.k_count; k_left > 0; k_left -= KWG, turn(ring)) {
    const int p = tile.k_begin + (tile.k_count - k_left);
    const uint done = filled(*ring, ring->stage);
    await_empty(*ring);
    barrier_expect(done, (a.width + b.width) * KWG * 2);
    copy_band(tiles_of(*ring), a, A_ALONG_K, p, done);
    copy_band(tiles_of(*ring) + A_BYTES, b, B_ALONG_K, p, done);
  }
}

// Describes 16 depths of a tile: its address, the distance between boxes, the 1024 bytes between groups of
// eight lines, and the 128-byte swizzle. Addresses count 16 bytes.
INLINE ulong descriptor(uint tile, bool along_k, int step) {
  const uint start = (tile & 0x3ffff) / 16 + step * (along_k ? 2 : 128);
  return upsample(1024u / 16 | 1u << 30, start + ((along_k ? 1u : BOX_BYTES / 16) << 16));
}

INLINE void release(Ring ring, int stage) {
  if (lane_id() == 0) barrier_arrive(emptied(ring, stage));
}

INLINE void consume(Ring* ring, Tile tile, float* sums, int column) {
  FOR(e, SUM_COUNT) sums[e] = 0;
  int previous = -1, k_left = tile.k_count;
#pragma unroll 1
  do {
    barrier_wait(filled(*ring, ring->stage), ring->phase);
    asm volatile(HOPPER "wgmma.fence.sync.aligned;" ::: "memory");
    FOR(step, KWG / 16) FOR(j, NWI / 64) {
      const uint b_tile = tiles_of(*ring) + A_BYTES + (column / 64 + j) * BOX_BYTES;
      const uint a_tile = tiles_of(*ring);
      asm volatile(HOPPER "wgmma.mma_async.sync.aligned.m64n" TEXT(MWG) "k16.f32.f16.f16 " WGMMA_OPERANDS
                   : WGMMA_SUMS((sums + j * STRIP_SIZE))
                   : "l"(descriptor(b_tile, B_ALONG_K, step)), "l"(descriptor(a_tile, A_ALONG_K, step)),
                     "n"(!B_ALONG_K), "n"(!A_ALONG_K));
    }
    // One batch stays in flight, so the stage to hand back is the one before.
    asm volatile(HOPPER "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 1;" ::: "memory");
    if (previous >= 0) release(*ring, previous);
    previous = ring->stage;
    turn(ring);
  } while ((k_left -= KWG) > 0);
  FOR(j, NWI / 64) {
    asm volatile(HOPPER "wgmma.wait_group.sync.aligned 0;" : WGMMA_SUMS((sums + j * STRIP_SIZE))::"memory");
  }
  release(*ring, previous);
}

// Has the strip of C that starts at `out` brought to the cache while the sums are taken.
INLINE void prefetch_strip(Output out) {
  FOR(i, (MWG + 127) / 128) {
    const int row = (2 * i + lane_id() / 16) * 64, column = lane_id() % 16;
    if (row < MWG && is_inside(out, row, column)) {
      asm volatile("prefetch.global.L2 [%0];" ::"l"(address_of(out, row, column)));
    }
  }
}

KERNEL(WGS) gemm(GEMM_ARGUMENTS, SPLIT_ARGUMENTS, global uchar* maps) {
  local uint space[(STAGES * STAGE_BYTES + 1024) / 4];
  local stored staged[WARPS][STAGED_SIZE] __attribute__((aligned(128)));
  local ulong barriers[2 * STAGES];
  Ring ring = {(shared_address(space) + 1023) & ~1023u, shared_address(barriers), 0, 0};
  const uint warp = warp_id();
  maps += get_group_id(0) * MAPS * MAP_BYTES;
  // A map takes a round trip to memory, so each has a warp to make it.
  if (warp < MAPS) {
    global uchar* map = maps + warp * MAP_BYTES;
    local uint* draft = (local uint*)staged[warp];
    if (warp % 2 == 0) {
      make_operand_map(map, draft, a + a_offset, lda, A_ALONG_K, MWG, m, k, warp >= 2);
    } else {
      make_operand_map(map, draft, b + b_offset, ldb, B_ALONG_K, NWG, n, k, warp >= 2);
    }
  } else if (get_local_id(0) == 32 * WARPS) {
    FOR(stage, STAGES) {
      barrier_init(filled(ring, stage), 1);
      barrier_init(emptied(ring, stage), WARPS);
    }
    asm volatile(HOPPER "fence.proxy.async;" ::: "memory");
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  const Split split = SPLIT;
#define FOR_EACH_PIECE for (uint id = get_group_id(0); id < pieces_in(split); id += get_num_groups(0))
  if (warp == WARPS) {
    if (lane_id() != 0) return;
    uint acquired = 0;
    FOR_EACH_PIECE {
      const Tile tile = piece_at(split, id, m, n, k);
      const Band a_band = band_at(maps, &acquired, 0, A_ALONG_K, MWG, tile.row, m);
      const Band b_band = band_at(maps, &acquired, 1, B_ALONG_K, NWG, tile.column, n);
      produce(&ring, tile, a_band, b_band);
    }
    // Stays as the watchdog until every stage has been used.
    for (int stage = 0; stage < STAGES; ++stage, turn(&ring)) await_empty(ring);
  } else {
    FOR_EACH_PIECE {
      const Tile tile = piece_at(split, id, m, n, k);
      float sums[SUM_COUNT];
      const Output out = moved(WHOLE_OUTPUT_OF(tile), 0, warp / 4 * NWI + warp % 4 * 16);
      if (reads_c(out)) FOR(j, NWI / 64) prefetch_strip(moved(out, 0, j * 64));
      consume(&ring, tile, sums, warp / 4 * NWI);
      if (out.columns <= 0 || !join_slices(sums, split, id, warp)) continue;
      FOR(j, NWI / 64) finish_strip(moved(out, 0, j * 64), sums + j * STRIP_SIZE, staged[warp]);
    }
  }
}
