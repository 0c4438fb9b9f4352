#include "filter.h"

// One work-item for each pixel, written to be plainly right.
__kernel void convolve_plainly(const int width, const int height, __global const float* input,
                               __constant float* filter, __global float* output) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int row = 0; row < DIAMETER; ++row) {
    for (int column = 0; column < DIAMETER; ++column) {
      sum += filter[row * DIAMETER + column] * input[(y + row) * (width + 2 * RADIUS) + x + column];
    }
  }
  output[y * width + x] = sum;
}
