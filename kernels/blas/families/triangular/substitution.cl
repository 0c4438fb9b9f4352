// What the kernels that solve T x = x share. T is the band or its transpose. Positions count in the order of the
// substitution, from the last row if `backwards`.

#define TRIANGLE_ARGUMENTS \
  int n, int transposed, int conjugated, int backwards, int unit, global stored *x, long x_offset, long incx, BAND_ARGUMENTS
#define TRIANGLE_OF_ARGUMENTS {BAND_OF_ARGUMENTS, n, transposed, conjugated, backwards}

typedef struct {
  Band band;
  int n, transposed, conjugated, backwards;
} Triangle;

INLINE int row_at(Triangle t, int position) { return t.backwards ? t.n - 1 - position : position; }

INLINE const global stored* address_of(Triangle t, int p, int q) {
  return column_of(t.band, row_at(t, t.transposed ? p : q)) + row_at(t, t.transposed ? q : p);
}

INLINE value element_at(Triangle t, int p, int q) { return conjugate_if(t.conjugated, load_one(address_of(t, p, q))); }

// A division takes longer than the rest of a row, and each row waits for the one before. So rows multiply by a
// reciprocal, which a power of two keeps in range.
INLINE real range_factor(value diagonal) {
#if COMPLEX
  const real size = fmax(fabs(diagonal.x), fabs(diagonal.y));
#else
  const real size = fabs(diagonal);
#endif
  return size < 0x1p-60f ? 0x1p60f : (size > 0x1p60f ? 0x1p-60f : 1);
}
