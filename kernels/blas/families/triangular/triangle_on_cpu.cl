// A work-item packs T once, and then takes WPT strips of B, each of VECTORS vectors across its columns.

// The rows and vectors that are summed side by side, in registers. Vectors of 64 bytes come with 32 of those.
#define RUN SMALLER(NB, COMPLEX ? 4 : (VW * (int)sizeof(value) == 64 ? 8 : 4))
#define VECTORS 2
#define STRIP (VECTORS * VW)
#define LINE (64 / (int)sizeof(stored))

// T is packed run by run, each as far as its diagonal, so that it is read in order.
INLINE int run_start(int row) { return row * (row + RUN) / 2; }

// A solve needs the new values of the rows above, and a product their old ones.
INLINE void apply(vec* x, const local value* packed, int rows, int unit, value alpha, const global stored* upcoming,
                  long across, long down) {
  for (int done = 0; done < rows; done += RUN) {
    const int row = SOLVES ? done : rows - RUN - done;
    const local value* t = packed + run_start(row);
    if (across == 1) {
      FOR(i, RUN) FOR(v, VECTORS) fetch_early(upcoming + (done + i) * down + (v + 1) * VW - 1);
    } else if (done % LINE == 0) {
      FOR(e, STRIP) fetch_early(upcoming + done * down + e * across);
    }
    vec sum[RUN][VECTORS];
    vec* own = x + row * VECTORS;
    FOR(i, RUN) FOR(v, VECTORS) sum[i][v] = scale(own[i * VECTORS + v], SOLVES ? alpha : t[(row + i) * RUN + i]);
#pragma unroll 2
    for (int j = 0; j < row; ++j) {
      FOR(i, RUN) FOR(v, VECTORS) sum[i][v] = add_scaled(sum[i][v], x[j * VECTORS + v], t[j * RUN + i]);
    }
    t += row * RUN;
    FOR(j, RUN) FOR(v, VECTORS) {
      if (SOLVES && !unit) sum[j][v] = divided(sum[j][v], t[j * RUN + j]);
      FOR(i, RUN) {
        if (i > j) sum[i][v] = add_scaled(sum[i][v], SOLVES ? sum[j][v] : own[j * VECTORS + v], t[j * RUN + i]);
      }
    }
    FOR(i, RUN) FOR(v, VECTORS) own[i * VECTORS + v] = SOLVES ? sum[i][v] : scale(sum[i][v], alpha);
  }
}

// Moves a square of VW rows between x and VW contiguous columns of B, which run up or down.
INLINE void move_square(vec* x, global stored* b, long across, long down, bool outwards) {
  vec square[VW];
  const int last = down > 0 ? 0 : VW - 1;
  FOR(e, VW) square[e] = outwards ? x[(e ^ last) * VECTORS] : load_unaligned(b - last + e * across);
  transpose_square(square);
  FOR(e, VW) {
    if (outwards) {
      store_unaligned(b - last + e * across, square[e]);
    } else {
      x[(e ^ last) * VECTORS] = square[e];
    }
  }
}

INLINE void move_strip(vec* x, global stored* b, long across, long down, int n, int width, bool outwards) {
  for (int v = 0; v < VECTORS; ++v, ++x, b += VW * across, width -= VW) {
    int i = 0;
    for (; across != 1 && width >= VW && i + VW <= n; i += VW) move_square(x + i * VECTORS, b + i * down, across, down, outwards);
    for (; i < n; ++i) {
      if (outwards) {
        store_any(b + i * down, across, width, x[i * VECTORS]);
      } else {
        x[i * VECTORS] = load_any(b + i * down, across, width);
      }
    }
  }
}

// A whole run's first columns, which need none of element_of's tests.
INLINE void pack_rectangle(local value* to, Triangle t, int row, int columns, long down) {
  for (int j = 0; j < columns; ++j) {
    value run[RUN];
    FOR(i, RUN) run[i] = conjugate_if(t.conjugated, load_one(t.corner + (row + i) * down + j * t.across));
    FOR(i, RUN) to[j * RUN + i] = SOLVES ? -run[i] : run[i];
  }
}

KERNEL(1) apply_triangle(TRIANGLE_ARGUMENTS) {
  local value packed[NB * (NB + RUN) / 2];
  const Triangle t = TRIANGLE_OF_ARGUMENTS;
  const int rows = (n + RUN - 1) / RUN * RUN;
  for (int row = 0; row < rows; row += RUN) {
    const int plain = row + RUN <= n ? row : 0;
    local value* to = packed + run_start(row);
    // With a constant step, the compiler moves whole vectors.
    if (t.down == 1) {
      pack_rectangle(to, t, row, plain, 1);
    } else if (t.down == -1) {
      pack_rectangle(to, t, row, plain, -1);
    } else {
      pack_rectangle(to, t, row, plain, t.down);
    }
    for (int j = plain; j < row + RUN; ++j) FOR(i, RUN) to[j * RUN + i] = element_of(t, row + i, j);
  }

  vec x[NB * VECTORS];
  for (int i = n * VECTORS; i < rows * VECTORS; ++i) x[i] = 0;
  const long begin = (long)get_group_id(0) * WPT * STRIP;
  for (long first = begin; first < min(begin + WPT * STRIP, (long)columns); first += STRIP) {
    global stored* strip = b + b_offset + first * b_across;
    move_strip(x, strip, b_across, b_down, n, columns - first, false);
    // The next strip lies too far away for the hardware to foresee.
    apply(x, packed, rows, unit, alpha, strip + STRIP * b_across, b_across, b_down);
    move_strip(x, strip, b_across, b_down, n, columns - first, true);
  }
}
