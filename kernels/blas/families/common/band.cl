// A column-major matrix of which only some diagonals are stored: a triangle or a band, packed or not.

#define BAND_ARGUMENTS global stored *a, long a_offset, long lda, int growth, long kl, long ku
#define BAND_OF_ARGUMENTS {a + a_offset, lda, growth, kl, ku}

typedef struct {
  global stored* corner;
  long ld;
  int growth;   // How much further each column starts than the one before did: 1 or -1 if packed, else 0.
  long kl, ku;  // Element (i, j) is stored if i - j is from -ku to kl.
} Band;

// Where the column's row 0 would be.
INLINE global stored* column_of(Band band, long j) {
  return band.corner + (j * band.ld + band.growth * (j * (j + 1) / 2));
}

INLINE bool is_in_band(Band band, long i, long j) { return i - j <= band.kl && j - i <= band.ku; }

// Whether some, or all, of a block of VW rows and `columns` columns lies in the band.
INLINE bool meets_band(Band band, long i, long j, int columns) {
  return i - (j + columns - 1) <= band.kl && j - (i + VW - 1) <= band.ku;
}

INLINE bool is_within_band(Band band, long i, long j, int columns) {
  return i + VW - 1 - j <= band.kl && j + columns - 1 - i <= band.ku;
}

INLINE bool meets_diagonal(long i, long j, int columns) { return i < j + columns && j < i + VW; }

INLINE value real_part(value x) {
#if COMPLEX
  x.y = 0;
#endif
  return x;
}

INLINE vec load_run(const global stored* p) { return is_aligned(p, 0) ? load_whole(p) : load_any(p, 1, VW); }
