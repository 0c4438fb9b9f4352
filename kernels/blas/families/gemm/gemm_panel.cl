// How a work-group shares out the copying of an operand's tile, KWG deep, to local memory. The tile is lines
// of chunks, each of VW contiguous elements. All extents are powers of two, so a work-item's chunks lie at
// constant distances from its first.

#define A_CHUNKS (MWG * KWG / VW / WGS)
#define B_CHUNKS (NWG * KWG / VW / WGS)

typedef struct {
  const global stored* first;
  long ld;
  bool along_k;
  int per_line;
  int line, place;  // Of the first chunk; `place` counts chunks.
  int extent;       // Rows of op(A) or columns of op(B), from the tile's corner to the edge.
} Panel;

INLINE Panel panel_at(const global stored* matrix, long ld, bool along_k, int width, int corner, int extent,
                      int k_begin) {
  const uint item = get_local_id(0), per_line = (along_k ? KWG : width) / VW;
  Panel panel = {matrix, ld, along_k, per_line, item / per_line, item % per_line, extent - corner};
  panel.first += distance_to(along_k, ld, corner, k_begin) + panel.line * ld + panel.place * VW;
  return panel;
}
#define A_PANEL(tile) panel_at(a + a_offset, lda, A_ALONG_K, MWG, tile.row, m, tile.k_begin)
#define B_PANEL(tile) panel_at(b + b_offset, ldb, B_ALONG_K, NWG, tile.column, n, tile.k_begin)

INLINE void advance(Panel* panel) { panel->first += distance_to(panel->along_k, panel->ld, 0, KWG); }
INLINE int lines_on(Panel panel, int chunk) { return chunk * WGS / panel.per_line; }
INLINE int places_on(Panel panel, int chunk) { return chunk * WGS % panel.per_line; }

INLINE const global stored* chunk_source(Panel panel, int chunk) {
  return panel.first + lines_on(panel, chunk) * panel.ld + places_on(panel, chunk) * VW;
}

// How many elements from the chunk's start to the end of its line; not limited to 0..VW.
INLINE int elements_from(Panel panel, int chunk, int k_left) {
  return (panel.along_k ? k_left : panel.extent) - (panel.place + places_on(panel, chunk)) * VW;
}

INLINE bool has_chunk(Panel panel, int chunk, int k_left) {
  const int lines = panel.along_k ? panel.extent : k_left;
  return (lines_on(panel, chunk) < lines - panel.line) & (elements_from(panel, chunk, k_left) > 0);
}
