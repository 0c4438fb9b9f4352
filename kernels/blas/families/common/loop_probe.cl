// Counts the rounds of a loop that should make `wanted`. The test of `state`, which is always odd, keeps the
// compiler from working the count out.
kernel void count_rounds(int wanted, int state, global int* made) {
  int rounds = 0;
#pragma unroll 1
  for (uint x = state; rounds < wanted && x != (uint)state - 1; x *= x + 2) ++rounds;
  *made = rounds;
}
