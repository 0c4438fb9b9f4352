// How gemm_general.cl copies a tile of an operand, KWG deep, to local memory. It loads single elements, with
// neighbouring work-items at neighbouring addresses, so it is equally fast at any alignment.
//
// Local memory holds a line of vectors for each k. An "index" is a row of op(A) or a column of op(B). In a line of
// V vectors, element e of vector v is index v + e * V. So a work-item always gathers whole vectors, whichever way
// the operand lies, and the rows of C that neighbouring work-items compute are neighbours too.

// The vectors that a work-item copies of a tile `width` wide.
#define GATHERED(width) (((width) / VW * KWG - 1) / WGS + 1)
// How many neighbouring work-items read a run along k.
#define RUN_ITEMS SMALLER(SMALLER(KWG, WGS), 32)

typedef struct {
  const global stored* first;  // The work-item's first element in the next tile.
  long ld_bytes;
  bool along_k, conjugated;
  int vectors;         // In a line.
  int places, depths;  // The work-group covers this many vectors of this many lines at once,
  int place, depth;    // and the work-item has this one.
  int extent;          // Indices from the tile's corner to the matrix's edge.
} Gather;

INLINE Gather gather_at(const global stored* matrix, long ld, bool along_k, bool conjugated, int width, int corner,
                        int extent, int k_begin) {
  const uint item = get_local_id(0), places = SMALLER(width / VW, along_k ? WGS / RUN_ITEMS : WGS);
  const int place = (along_k ? item / RUN_ITEMS : item) % places;
  const int depth = along_k ? item % RUN_ITEMS + item / (RUN_ITEMS * places) * RUN_ITEMS : item / places;
  const Gather gather = {.first = matrix + distance_to(along_k, ld, corner, k_begin) + distance_to(along_k, ld, place, depth),
                         .ld_bytes = ld * sizeof(stored),
                         .along_k = along_k,
                         .conjugated = conjugated,
                         .vectors = width / VW,
                         .places = places,
                         .depths = WGS / places,
                         .place = place,
                         .depth = depth,
                         .extent = extent - corner};
  return gather;
}

// A tile may have fewer vectors than there are work-items.
INLINE bool has_share(Gather gather) { return gather.depths <= KWG || gather.depth < KWG; }

// The work-item's vectors in each of its lines.
INLINE int vectors_in_line(Gather gather) { return gather.vectors / gather.places; }

// Walks through memory in runs of constant offsets. With `at_edge`, what lies outside the matrix becomes 0.
INLINE void load_share(stored* to, Gather gather, int count, bool at_edge, int k_left) {
  const int indices = vectors_in_line(gather) * VW, run = gather.along_k ? count * VW / indices : indices;
  const global stored* start = gather.first;
  FOR(t, count * VW) {
    const int i = gather.along_k ? t / run : t % run, d = gather.along_k ? t % run : t / run;
    const int extent = d * gather.depths < k_left - gather.depth ? gather.extent - gather.place : 0;
    const int offset = t % run * (gather.along_k ? gather.depths : gather.places);
    to[d * indices + i] = !at_edge || i * gather.places < extent ? start[offset] : (stored)0;
    if (t % run == run - 1)
      start = plus_bytes(start, gather.ld_bytes * (gather.along_k ? gather.places : gather.depths));
  }
}

// Loads the work-item's `count` vectors of the next tile, if the sum has terms left.
INLINE void fetch(stored* to, Gather* gather, int count, int k_left) {
  if (has_share(*gather)) {
    if (gather->extent >= gather->vectors * VW && k_left >= KWG) {
      load_share(to, *gather, count, false, k_left);
    } else if (k_left > 0) {
      load_share(to, *gather, count, true, k_left);
    }
  }
  gather->first = plus_bytes(gather->first, KWG * (gather->along_k ? sizeof(stored) : gather->ld_bytes));
}

// `to` is the place of the work-item's first vector, and lines are `pitch` vectors apart.
INLINE void stash(local vec* to, int pitch, const stored* from, Gather gather, int count) {
  if (!has_share(gather)) return;
  const int in_line = vectors_in_line(gather);
  FOR(c, count) {
    const int d = c / in_line, v = c % in_line;
    Lanes lanes;
    FOR(e, VW) lanes.at[e] = widen(from[(d * VW + e) * in_line + v]);
    to[d * gather.depths * pitch + v * gather.places] = conjugate_vec_if(gather.conjugated, lanes.all);
  }
}
