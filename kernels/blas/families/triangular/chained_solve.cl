// Solves T x = x by substitution in one launch. Each work-group has NB rows. It subtracts the blocks of x before its own
// as they arrive by `mail`, solves its triangle, and sends its block on.
//
// A group takes its rows by the order in which it starts, so it waits only for groups that are already running. The
// device need not run all of them at once.

#define DEPTH (WGS / NB)
#define COLS (NB / DEPTH)
#define WORDS ((int)sizeof(value) / 4)

// Each 64-bit word of mail has 32 bits of a value and a mark that it has been sent, so no fence is needed.
#define SENT 0x100000000UL

typedef union {
  value whole;
  uint parts[WORDS];
} Letter;

INLINE void send(volatile global ulong* mail, int position, value x) {
  const Letter letter = {x};
  FOR(w, WORDS) mail[1 + (long)position * WORDS + w] = SENT | letter.parts[w];
}

INLINE value receive(volatile global ulong* mail, int position) {
  Letter letter;
  ulong all;
  do {
    all = SENT;
    FOR(w, WORDS) {
      const ulong word = mail[1 + (long)position * WORDS + w];
      letter.parts[w] = (uint)word;
      all &= word;
    }
  } while (all == 0);
  return letter.whole;
}

KERNEL(WGS) clear_mail(global ulong* mail, long words) {
  if (get_global_id(0) < words) mail[get_global_id(0)] = 0;
}

// Whether T stores an element left of the diagonal.
INLINE bool is_left(int p, int q, int width) { return q < p && p - q <= width; }

// Every DEPTH-th element of row p, from column q on.
INLINE void load_share(stored* elements, Triangle t, int p, int q, int width) {
  FOR(c, COLS) elements[c] = p < t.n && is_left(p, q + c * DEPTH, width) ? *address_of(t, p, q + c * DEPTH) : (stored)0;
}

KERNEL(WGS) solve_in_chain(TRIANGLE_ARGUMENTS, volatile global ulong* mail) {
  local value triangle[NB][NB + 1], arrived[2][NB], shares[DEPTH][NB], pending[NB], reciprocals[NB];
  local real factors[NB];
  local int own_block;
  const Triangle t = TRIANGLE_OF_ARGUMENTS;
  const int id = get_local_id(0), width = min(max(kl, ku), (long)n);
  if (id == 0) own_block = get_num_groups(0) > 1 ? atomic_inc((volatile global int*)mail) : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  // Neighbouring work-items read neighbouring elements.
  const int row = transposed ? id / DEPTH : id % NB, layer = transposed ? id % DEPTH : id / NB;
  const int top = own_block * NB, first = max(top - width, 0) / NB * NB;

  // Only the wait for the block just before is on the path from the first row to the last, so all else comes earlier.
  stored ahead[COLS];
  load_share(ahead, t, top + row, top + layer, width);
  FOR(c, COLS) triangle[row][layer + c * DEPTH] = conjugate_if(conjugated, widen(ahead[c]));
  if (first < top) load_share(ahead, t, top + row, first + layer, width);
  const bool has_row = id < NB && id < n - top;
  global stored* own_x = x + x_offset + row_at(t, has_row ? top + id : 0) * incx;
  value mine = has_row ? load_one(own_x) : ONE;
  if (id < NB) {
    const value diagonal = has_row && !unit ? element_at(t, top + id, top + id) : ONE;
    factors[id] = range_factor(diagonal);
    reciprocals[id] = divided(ONE, diagonal * range_factor(diagonal));
  }

  value sum = 0;
  for (int left = first; left < top; left += NB) {
    value elements[COLS];
    FOR(c, COLS) elements[c] = conjugate_if(conjugated, widen(ahead[c]));
    if (left + NB < top) load_share(ahead, t, top + row, left + NB + layer, width);
    const int side = left / NB % 2;
    if (id < NB) arrived[side][id] = receive(mail, left + id);
    barrier(CLK_LOCAL_MEM_FENCE);
    FOR(c, COLS) {
      const int q = layer + c * DEPTH;
      if (top + row - left - q <= width) sum = add_product(sum, elements[c], arrived[side][q]);
    }
  }
  shares[layer][row] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (id < NB) FOR(d, DEPTH) mine -= shares[d][id];

  // The rows of a chunk are shared, and every work-item below solves that small triangle too.
  FOR(turn, NB / CHUNK) {
    const int start = turn * CHUNK;
    if (id >= start && id < start + CHUNK) pending[id] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id >= start && id < NB) {
      value solved[CHUNK];
      FOR(c, CHUNK) {
        solved[c] = pending[start + c];
        FOR(q, CHUNK) {
          if (is_left(c, q, width)) solved[c] = add_product(solved[c], triangle[start + c][start + q], -solved[q]);
        }
        solved[c] = scale_one(solved[c], reciprocals[start + c]) * factors[start + c];
        if (is_left(id, start + c, width)) mine = add_product(mine, triangle[id][start + c], -solved[c]);
        if (id == start + c) mine = solved[c];
      }
    }
  }
  if (id < NB && n - top > NB) send(mail, top + id, mine);
  if (has_row) store_one(own_x, mine);
}
