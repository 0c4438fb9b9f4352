// Writes 7 to each of 64 elements. Values of CHOICE from 101 to 106 are faulty, and the rest are right.
__kernel void candidate(__global volatile float* out) {
  const size_t i = get_global_id(0);
#if CHOICE == 101
  this does not compile;
#elif CHOICE == 102
  out[i - ((size_t)1 << 46)] = 7;
#elif CHOICE == 103
  while (out[i] != 7) {
  }
#elif CHOICE == 104
  out[i] = i == 41 ? 8 : 7;
#elif CHOICE == 105
  out[i] = 7;
  out[64] = 7;
#elif CHOICE == 106
  return;
#else
  // The default is the quickest by far, and 2 the slowest.
  const int rounds = CHOICE == 1 ? 1 : CHOICE == 2 ? 1000000 : 20000;
  for (int round = 0; round < rounds; ++round) out[i] = 7;
#endif
}
