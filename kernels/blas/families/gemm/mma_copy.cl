// How the mma kernels copy an operand's tile, KWG deep, to local memory. The tile is lines of chunks, each of
// 16 bytes or VW elements. All extents are powers of two, so a work-item's chunks lie at constant distances
// from its first. What is outside the matrix along k becomes zeros; what is outside in m or n only feeds sums
// that are never stored.
//
// With UNALIGNED=0 the host sees to it that chunks are aligned, and that one across the edge in k ends in
// zeros. With UNALIGNED=1 other operands are read where they lie: by single elements, or through registers
// if they are halves, which are too small for an asynchronous copy.

// In chunks: B's tile follows A's within a stage.
#define B_START (MWG * KWG / VW)
#define STAGE_SIZE ((MWG + NWG) * KWG / VW)
#define CHUNKS_OF(width) (((width) * KWG / VW - 1) / WGS + 1)
#define FOR_EACH_CHUNK(i, panel) FOR_UP_TO(i, CHUNKS_OF((panel).width), CHUNKS_OF(LARGER(MWG, NWG)))

typedef struct {
  const global stored* first;  // The work-item's first chunk or element of the next tile to copy.
  long ld;
  bool along_k, aligned;
  int width, per_line;  // MWG or NWG; chunks.
  int extent;           // Rows of op(A) or columns of op(B), from the tile's corner to the edge.
} Panel;

// Spreads over all banks the chunks that a warp reads together. Linear in the bits of `line`.
INLINE int swizzle(Panel panel, uint line) {
#if HALF
  return panel.per_line >= 8 ? line & 7 : line * panel.per_line / 8 & (panel.per_line - 1);
#else
  return (panel.along_k ? line * 4 : line / VW * 2) & 7 & (panel.per_line - 1);
#endif
}

INLINE int lines_in(Panel panel) { return panel.along_k ? panel.width : KWG; }
INLINE int lines_left(Panel panel, int k_left) { return panel.along_k ? panel.extent : k_left; }
INLINE int length_left(Panel panel, int k_left) { return panel.along_k ? k_left : panel.extent; }
// Where the work-item starts, when each takes one of a line's `units` chunks or elements.
INLINE int own_line(uint units) { return (uint)get_local_id(0) / units; }
INLINE int own_place(uint units) { return (uint)get_local_id(0) % units; }

INLINE Panel panel_at(const global stored* matrix, long ld, bool along_k, int width, int corner, int extent,
                      Tile tile) {
  const int length = along_k ? KWG : width;
  const bool aligned = !UNALIGNED || (is_aligned(matrix, ld) && !(along_k && tile.k_count % VW != 0));
  const bool by_chunks = aligned || HALF;
  matrix += distance_to(along_k, ld, corner, tile.k_begin);
  matrix += (by_chunks ? own_line(length / VW) : own_line(length)) * ld;
  matrix += by_chunks ? own_place(length / VW) * VW : own_place(length);
  const Panel panel = {matrix, ld, along_k, aligned, width, length / VW, extent - corner};
  return panel;
}

INLINE void advance(Panel* panel) { panel->first += distance_to(panel->along_k, panel->ld, 0, KWG); }

INLINE int lines_on(Panel panel, int chunk) { return chunk * WGS / panel.per_line; }
INLINE int places_on(Panel panel, int chunk) { return chunk * WGS % panel.per_line; }

// A narrow tile has fewer chunks than there are work-items.
INLINE bool takes_chunks(Panel panel) {
  return panel.width * KWG / VW >= WGS || (uint)get_local_id(0) < panel.width * KWG / VW;
}

INLINE const global stored* chunk_source(Panel panel, int chunk) {
  return panel.first + lines_on(panel, chunk) * panel.ld + places_on(panel, chunk) * VW;
}

// The swizzle is linear, so each chunk's address is a constant away from one of few registers.
INLINE uint chunk_target(const local uint4* tile, Panel panel, int chunk) {
  const int line = own_line(panel.per_line), lines = lines_on(panel, chunk);
  const int place = own_place(panel.per_line) ^ swizzle(panel, line) ^ swizzle(panel, lines);
  return shared_address(tile) + 16 * (line * panel.per_line + place) +
         16 * (lines * panel.per_line + places_on(panel, chunk));
}

INLINE bool has_line(Panel panel, int chunk, int k_left) {
  return lines_on(panel, chunk) < lines_left(panel, k_left) - own_line(panel.per_line);
}

// How many elements from the chunk's start to the end of its line; not limited to 0..VW.
INLINE int elements_from(Panel panel, int chunk, int k_left) {
  return length_left(panel, k_left) - (own_place(panel.per_line) + places_on(panel, chunk)) * VW;
}

#define COPY_OR_ZERO(cache, to, from, bytes, inside)                               \
  asm volatile("{ .reg .pred outside; setp.eq.u32 outside, %3, 0; cp.async." cache \
               ".shared.global [%0], [%1], %2, outside; }" ::"r"(to),              \
               "l"(from), "n"(bytes), "r"((uint)(inside)))

INLINE void copy_chunks(const local uint4* tile, Panel panel, int k_left) {
  if (!takes_chunks(panel)) return;
  FOR_EACH_CHUNK(i, panel) {
    COPY_OR_ZERO("cg", chunk_target(tile, panel, i), chunk_source(panel, i), 16,
                 has_line(panel, i, k_left) & (elements_from(panel, i, k_left) > 0));
  }
}

#if HALF

INLINE void load_loose_chunks(Loose* to, Panel* panel, int k_left) {
  if (panel->aligned || k_left <= 0) return;
  FOR_EACH_CHUNK(i, *panel) {
    const bool wanted = takes_chunks(*panel) & has_line(*panel, i, k_left);
    // A work-item's chunks are a multiple of four lines apart, and so have the same skew.
    load_loose(to + i, chunk_source(*panel, i), skew_in_word(panel->first),
               wanted ? elements_from(*panel, i, k_left) : 0);
  }
  advance(panel);
}

INLINE void store_loose_chunks(const local uint4* tile, const Loose* from, Panel panel, int k_left) {
  if (panel.aligned || k_left <= 0 || !takes_chunks(panel)) return;
  FOR_EACH_CHUNK(i, panel) {
    const uint4 chunk =
        shifted(from + i, skew_in_word(panel.first), panel.along_k ? elements_from(panel, i, k_left) : VW);
    asm volatile("st.shared.v4.b32 [%0], {%1, %2, %3, %4};" ::"r"(chunk_target(tile, panel, i)), "r"(chunk.x),
                 "r"(chunk.y), "r"(chunk.z), "r"(chunk.w));
  }
}

#else

// Not unrolled in full: the compiler would keep every address in a register.
INLINE void copy_elements(const local uint4* tile, Panel panel, int k_left) {
  const int length = panel.per_line * VW, across = length < WGS ? length : WGS, down = WGS / across;
  const int rounds = lines_in(panel) / down, together = rounds < 4 ? rounds : 4;
  const int line = own_line(length), place = own_place(length);
  const global stored* from = panel.first;
#pragma unroll 1
  for (int round = 0; round < rounds; round += together) {
    const int top = line + round * down;
    FOR_UP_TO(i, together, 4) {
      const int mixed = place ^ (swizzle(panel, top) ^ swizzle(panel, i * down)) * VW;
      const uint to = shared_address(tile) + (top * length + mixed) * (int)sizeof(stored);
      FOR_UP_TO(j, length / across, LARGER(LARGER(MWG, NWG), KWG) / WGS + 1) {
        const bool inside =
            (i * down < lines_left(panel, k_left) - top) & (j * across < length_left(panel, k_left) - place);
        COPY_OR_ZERO("ca", to + (i * down * length + j * across) * (int)sizeof(stored), from + j * across,
                     sizeof(stored), inside);
      }
      from += down * panel.ld;
    }
  }
}

#endif

// Starts the asynchronous copy of the panel's next tile.
INLINE void copy_panel(const local uint4* tile, Panel* panel, int k_left) {
  if (panel->aligned) copy_chunks(tile, *panel, k_left);
#if HALF
  if (panel->aligned) advance(panel);
#else
  if (!panel->aligned && k_left > 0) copy_elements(tile, *panel, k_left);
  advance(panel);
#endif
}
