// C = alpha * (the sum of the slices' matrices) + beta * C. With no slices it only scales C.

KERNEL(WGS)
sum_slices(int m, int n, int slices, value alpha, value beta, const global value* restrict parts,
           long parts_ld, global stored* c, long c_offset, long ldc) {
  const size_t id = get_global_id(0);
  if (id >= (size_t)m * n) return;
  const int i = id % m, j = id / m;
  parts += j * parts_ld + i;
  value sum = 0;
#pragma unroll 8
  for (int slice = 0; slice < slices; ++slice) sum += parts[slice * parts_ld * n];
  finish_one(output_at(c + c_offset, ldc, m, n, alpha, beta, 0, 0, 0), i, j, sum);
}
