// Multiplies a large matrix X by a matrix Y of few columns, at the speed of memory. X goes straight from global
// memory to registers, once for every NWG columns. Y passes through local memory, so its layout does not matter.
// With `swapped` the product is stored transposed, which serves a C of few rows, and GEMV.
//
// The work-group's shape is an argument, so one program serves tall, wide and tiny matrices: `depth` work-items
// share each sum, and `lanes` = WGS / depth lie across the rows. In each step a work-item takes MWI rows and KWI
// terms, interleaved with its neighbours': by vectors if X is aligned, and otherwise by elements.

// Local memory holds up to 64 bytes for each work-item: a chunk of Y, and at the end BATCH columns of sums.
#define ITEM_VALUES (64 / (int)sizeof(value))
#define CHUNK_ROUNDS SMALLER(ITEM_VALUES / NWG, KWI)
#define CHUNK (CHUNK_ROUNDS * WGS)
#define BATCH SMALLER(NWG, ITEM_VALUES / MWI)
// A work-item's block of X is LINES runs along the contiguous dimension.
#define LINES (X_ALONG_K ? MWI : KWI)
#define RUN_LENGTH (X_ALONG_K ? KWI : MWI)

#if !HALF
typedef vec stored_vec;
#elif VW == 1
typedef stored stored_vec;
#else
typedef JOIN(ushort, VW) stored_vec;
#endif

typedef union {
  stored_vec all;
  stored at[VW];
} StoredLanes;

// YW neighbouring columns of Y, which one access of local memory moves.
#if YW == 1
typedef value y_vec;
#elif YW == 4 || COMPLEX
typedef float4 y_vec;
#else
typedef JOIN(REAL, 2) y_vec;
#endif

typedef union {
  y_vec all;
  value at[YW];
} Factors;

typedef struct {
  int depth, lanes;
  int my_depth;
  int first_row, first_term;  // The work-item's, within the work-group's block.
  bool by_vectors;
} Layout;

INLINE int log2_of(int power_of_two) { return 31 - clz(power_of_two); }

INLINE Layout layout_of(int depth_log2, bool by_vectors) {
  const uint item = get_local_id(0), depth = 1 << depth_log2, lanes = WGS >> depth_log2;
  const int my_depth = X_ALONG_K ? item & (depth - 1) : item >> log2_of(lanes);
  const int my_lane = X_ALONG_K ? item >> depth_log2 : item & (lanes - 1);
  const int width = by_vectors ? VW : 1;
  const Layout layout = {depth, lanes, my_depth, my_lane * (X_ALONG_K ? 1 : width), my_depth * (X_ALONG_K ? width : 1), by_vectors};
  return layout;
}

// Rows and terms are counted from the work-item's first. What lies past them becomes 0.
INLINE void load_block(StoredLanes block[LINES][RUN_LENGTH / VW], const global stored* x, long ldx, Layout layout,
                       int rows, int terms, bool by_vectors) {
  const int line_step = X_ALONG_K ? layout.lanes : layout.depth, run_step = X_ALONG_K ? layout.depth : layout.lanes;
  FOR(l, LINES) {
    const int length = l * line_step < (X_ALONG_K ? rows : terms) ? (X_ALONG_K ? terms : rows) : 0;
    FOR(e, RUN_LENGTH) {
      const global stored* from = plus_bytes(x, e * run_step * (uint)sizeof(stored));
      const bool inside = e * run_step < length;
      if (!by_vectors) {
        block[l][e / VW].at[e % VW] = inside ? *from : (stored)0;
      } else if (e % VW == 0) {
        block[l][e / VW].all = inside ? *(const global stored_vec*)from : (stored_vec)0;
      }
    }
    x = plus_bytes(x, line_step * ldx * sizeof(stored));
  }
}

// Copies CHUNK terms of Y, from the work-item's first at `y`. The term that a work-item needs q-th in a step goes
// to place q * depth + my_depth of that step.
INLINE void stage_chunk(local y_vec* chunk, const global stored* y, long term_stride, long column_stride,
                        Layout layout, int terms, int columns) {
  const uint item = get_local_id(0);
  stored fetched[CHUNK_ROUNDS][NWG];
  FOR(u, CHUNK_ROUNDS) {
    const int length = u * WGS + (int)item < terms ? columns : 0;
    const global stored* from = y;
    FOR(j, NWG) {
      fetched[u][j] = j < length ? *from : (stored)0;
      from = plus_bytes(from, column_stride * sizeof(stored));
    }
    y = plus_bytes(y, WGS * term_stride * sizeof(stored));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  FOR(u, CHUNK_ROUNDS) {
    uint place = u * WGS + item;
    if (X_ALONG_K && layout.by_vectors)
      place = (place & -(layout.depth * VW)) + place % VW * layout.depth + (place / VW & (layout.depth - 1));
    FOR(v, NWG / YW) {
      Factors factors;
      FOR(j, YW) factors.at[j] = conjugate_if(Y_CONJUGATE, widen(fetched[u][v * YW + j]));
      chunk[v * CHUNK + place] = factors.all;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void multiply(value sum[NWG][MWI], StoredLanes block[LINES][RUN_LENGTH / VW], const local y_vec* y, int depth) {
  FOR(q, KWI) FOR(v, NWG / YW) {
    Factors factors;
    factors.all = y[v * CHUNK + q * depth];
    FOR(j, YW) FOR(i, MWI) {
      const int line = X_ALONG_K ? i : q, e = X_ALONG_K ? q : i;
      const value x = conjugate_if(X_CONJUGATE, widen(block[line][e / VW].at[e % VW]));
      sum[v * YW + j][i] = add_product(sum[v * YW + j][i], x, factors.at[j]);
    }
  }
}

// Adds up the `depth` shares of each sum, in a fixed order. In local memory they form `depth` lines of `outputs`
// values, padded against bank conflicts. If there are fewer outputs than work-items, all of these first fold the
// lines into a few.
INLINE void finish(Output out, bool swapped, value sum[NWG][MWI], local value* shares, Layout layout) {
  const uint item = get_local_id(0);
  const int height = layout.lanes * MWI, outputs = BATCH * height;
  const int pitch = outputs + (X_ALONG_K ? 1 : layout.lanes);
  const bool folds = outputs < WGS;
  const int lines = folds ? WGS >> log2_of(outputs) : layout.depth;
  FOR(batch, NWG / BATCH) {
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR(j, BATCH) FOR(i, MWI) {
      const int row = !X_ALONG_K && layout.by_vectors ? i / VW * VW * layout.lanes + i % VW : i * layout.lanes;
      shares[layout.my_depth * pitch + j * height + layout.first_row + row] = sum[batch * BATCH + j][i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (folds) {
      local value* mine = shares + (item >> log2_of(outputs)) * pitch + (item & (outputs - 1));
      value x = *mine;
      FOR(d, BATCH * MWI - 1) x += mine[(d + 1) * lines * pitch];
      *mine = x;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int o = item; o < outputs; o += WGS) {
      value x = shares[o];
      for (int d = 1; d < lines; ++d) x += shares[d * pitch + o];
      const int i = o & (height - 1), j = batch * BATCH + (o >> log2_of(height));
      finish_one(out, swapped ? j : i, swapped ? i : j, x);
    }
  }
}

// `depth` * KWI must not exceed CHUNK, and divides slice_k if the sum is split.
KERNEL(WGS)
thin_product(int rows, int columns, int k, int slice_k, value alpha, value beta, const global stored* restrict x,
     long x_offset, long ldx, const global stored* restrict y, long y_offset, long y_term_stride,
     long y_column_stride, global result* c, long c_offset, long ldc, int swapped, int depth_log2) {
  local y_vec memory[(WGS * LARGER(CHUNK_ROUNDS * NWG, BATCH * MWI + 1) - 1) / YW + 1];
  x += x_offset;
  const Layout layout = layout_of(depth_log2, VW > 1 && is_aligned(x, ldx) && (X_ALONG_K ? k : rows) % VW == 0);
  const int height = layout.lanes * MWI, step = layout.depth * KWI;
  // Work-groups that read the same part of X run together.
  const uint group = get_group_id(0), wide = (uint)(columns - 1) / NWG + 1, high = (uint)(rows - 1) / height + 1;
  const int column = group % wide * NWG, row = group / wide % high * height, slice = group / wide / high;
  const long k_begin = slice * slice_k;
  const int k_count = min(slice_k, k - slice * slice_k), rows_left = rows - row - layout.first_row;
  const long first_row = (long)row + layout.first_row, first_term = k_begin + layout.first_term;
  x += X_ALONG_K ? first_row * ldx + first_term : first_term * ldx + first_row;
  y += y_offset + column * y_column_stride + (k_begin + (long)get_local_id(0)) * y_term_stride;
  value sum[NWG][MWI];
  FOR(j, NWG) FOR(i, MWI) sum[j][i] = 0;

  for (uint p = 0; p < k_count; p += step) {
    const int terms = k_count - p;
    StoredLanes block[LINES][RUN_LENGTH / VW];
    if (layout.by_vectors) {
      load_block(block, x, ldx, layout, rows_left, terms - layout.first_term, true);
    } else {
      load_block(block, x, ldx, layout, rows_left, terms - layout.first_term, false);
    }
    x += X_ALONG_K ? step : step * ldx;
    // The loads of X are in flight meanwhile.
    if (p % CHUNK == 0) {
      stage_chunk(memory, y, y_term_stride, y_column_stride, layout, terms, columns - column);
      y += CHUNK * y_term_stride;
    }
    multiply(sum, block, memory + (p % CHUNK + layout.my_depth), layout.depth);
  }

  const bool split = slice_k < k;
  c += c_offset;
  const Output out = swapped ? slice_output(c, ldc, columns, rows, alpha, beta, split, slice, column, row)
                             : slice_output(c, ldc, rows, columns, alpha, beta, split, slice, row, column);
  finish(out, swapped, sum, (local value*)memory, layout);
}
