// Written by scripts/generate-api from kernels/blas/routines/list.txt. Do not edit.
// clang-format off

#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {

namespace {

constexpr ArgumentInfo kGemmArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kTranspose, "trans_a", 0},
    {ArgumentInfo::kTranspose, "trans_b", 1}, {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1},
    {ArgumentInfo::kSize, "k", 2}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0},
    {ArgumentInfo::kMatrix, "b", 1}, {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kGemvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kTranspose, "trans", 0},
    {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kScalar, "alpha", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kVector, "x", 1}, {ArgumentInfo::kScalar, "beta", 1},
    {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kGerArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 1},
    {ArgumentInfo::kMatrix, "a", 2}};
constexpr ArgumentInfo kAxpyArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0},
    {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kDotArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 1},
    {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kCopyArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kTranspose, "trans", 0},
    {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kScalar, "alpha", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 2}};
constexpr ArgumentInfo kPadArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kTranspose, "trans", 0},
    {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kSize, "padded_m", 3},
    {ArgumentInfo::kSize, "padded_n", 4}, {ArgumentInfo::kScalar, "alpha", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 2}};
constexpr ArgumentInfo kScalArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 2}};
constexpr ArgumentInfo kNrm2Arguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kVectorCopyArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kSwapArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kHadArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0},
    {ArgumentInfo::kVector, "y", 1}, {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "z", 2}};
constexpr ArgumentInfo kRotArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 2},
    {ArgumentInfo::kRealScalar, "c", 0}, {ArgumentInfo::kRealScalar, "s", 1}};
constexpr ArgumentInfo kRotgArguments[] = {
    {ArgumentInfo::kBuffer, "a", 0}, {ArgumentInfo::kBuffer, "b", 1}, {ArgumentInfo::kBuffer, "c", 2},
    {ArgumentInfo::kBuffer, "s", 3}};
constexpr ArgumentInfo kRotmArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 2},
    {ArgumentInfo::kBuffer, "param", 1}};
constexpr ArgumentInfo kRotmgArguments[] = {
    {ArgumentInfo::kBuffer, "d1", 0}, {ArgumentInfo::kBuffer, "d2", 1}, {ArgumentInfo::kBuffer, "x1", 3},
    {ArgumentInfo::kBuffer, "y1", 4}, {ArgumentInfo::kBuffer, "param", 2}};
constexpr ArgumentInfo kAsumArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kSumArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kAmaxArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kAminArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kMaxArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kMinArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "result", 2}};
constexpr ArgumentInfo kGbmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kTranspose, "trans", 0},
    {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kSize, "kl", 2},
    {ArgumentInfo::kSize, "ku", 5}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0},
    {ArgumentInfo::kVector, "x", 1}, {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kSymvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kVector, "x", 1},
    {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kSbmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kSize, "k", 1}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0},
    {ArgumentInfo::kVector, "x", 1}, {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kSpmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kBuffer, "ap", 0}, {ArgumentInfo::kVector, "x", 1},
    {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kHemvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kVector, "x", 1},
    {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kHbmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kSize, "k", 1}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0},
    {ArgumentInfo::kVector, "x", 1}, {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kHpmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kBuffer, "ap", 0}, {ArgumentInfo::kVector, "x", 1},
    {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kVector, "y", 2}};
constexpr ArgumentInfo kTrmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kVector, "x", 2}};
constexpr ArgumentInfo kTbmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kSize, "k", 1}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kVector, "x", 2}};
constexpr ArgumentInfo kTpmvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kBuffer, "ap", 0}, {ArgumentInfo::kVector, "x", 2}};
constexpr ArgumentInfo kTrsvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kVector, "x", 2}};
constexpr ArgumentInfo kTbsvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kSize, "k", 1}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kVector, "x", 2}};
constexpr ArgumentInfo kTpsvArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kBuffer, "ap", 0}, {ArgumentInfo::kVector, "x", 2}};
constexpr ArgumentInfo kSyrArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kMatrix, "a", 2}};
constexpr ArgumentInfo kSprArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kBuffer, "ap", 2}};
constexpr ArgumentInfo kHerArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kRealScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0},
    {ArgumentInfo::kMatrix, "a", 2}};
constexpr ArgumentInfo kHprArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kRealScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0},
    {ArgumentInfo::kBuffer, "ap", 2}};
constexpr ArgumentInfo kSyr2Arguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 1},
    {ArgumentInfo::kMatrix, "a", 2}};
constexpr ArgumentInfo kSpr2Arguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 1},
    {ArgumentInfo::kBuffer, "ap", 2}};
constexpr ArgumentInfo kHer2Arguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 1},
    {ArgumentInfo::kMatrix, "a", 2}};
constexpr ArgumentInfo kHpr2Arguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0}, {ArgumentInfo::kSize, "n", 0},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 1},
    {ArgumentInfo::kBuffer, "ap", 2}};
constexpr ArgumentInfo kSymmArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kSide, "side", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kScalar, "alpha", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 1}, {ArgumentInfo::kScalar, "beta", 1},
    {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kHemmArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kSide, "side", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kScalar, "alpha", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 1}, {ArgumentInfo::kScalar, "beta", 1},
    {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kSyrkArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kSize, "k", 1},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kScalar, "beta", 1},
    {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kHerkArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kSize, "k", 1},
    {ArgumentInfo::kRealScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0},
    {ArgumentInfo::kRealScalar, "beta", 1}, {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kSyr2kArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kSize, "k", 1},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 1},
    {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kHer2kArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kSize, "k", 1},
    {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 1},
    {ArgumentInfo::kRealScalar, "beta", 1}, {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kGemmtArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans_a", 0}, {ArgumentInfo::kTranspose, "trans_b", 1},
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kSize, "k", 1}, {ArgumentInfo::kScalar, "alpha", 0},
    {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 1}, {ArgumentInfo::kScalar, "beta", 1},
    {ArgumentInfo::kMatrix, "c", 2}};
constexpr ArgumentInfo kTrmmArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kSide, "side", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "m", 0},
    {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0},
    {ArgumentInfo::kMatrix, "b", 2}};
constexpr ArgumentInfo kTrsmArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kSide, "side", 0}, {ArgumentInfo::kUplo, "uplo", 0},
    {ArgumentInfo::kTranspose, "trans", 0}, {ArgumentInfo::kDiag, "diag", 0}, {ArgumentInfo::kSize, "m", 0},
    {ArgumentInfo::kSize, "n", 1}, {ArgumentInfo::kScalar, "alpha", 0}, {ArgumentInfo::kMatrix, "a", 0},
    {ArgumentInfo::kMatrix, "b", 2}};
constexpr ArgumentInfo kGemmStridedBatchedArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kTranspose, "trans_a", 0},
    {ArgumentInfo::kTranspose, "trans_b", 1}, {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1},
    {ArgumentInfo::kSize, "k", 2}, {ArgumentInfo::kScalar, "alpha", 0},
    {ArgumentInfo::kStridedMatrix, "a", 0}, {ArgumentInfo::kStridedMatrix, "b", 1},
    {ArgumentInfo::kScalar, "beta", 1}, {ArgumentInfo::kStridedMatrix, "c", 2},
    {ArgumentInfo::kSize, "batch", 6}};
constexpr ArgumentInfo kGemmBatchedArguments[] = {
    {ArgumentInfo::kLayout, "layout", 0}, {ArgumentInfo::kTranspose, "trans_a", 0},
    {ArgumentInfo::kTranspose, "trans_b", 1}, {ArgumentInfo::kSize, "m", 0}, {ArgumentInfo::kSize, "n", 1},
    {ArgumentInfo::kSize, "k", 2}, {ArgumentInfo::kMatrix, "a", 0}, {ArgumentInfo::kMatrix, "b", 1},
    {ArgumentInfo::kMatrix, "c", 2}, {ArgumentInfo::kItems, "items", 0}};
constexpr ArgumentInfo kAxpyBatchedArguments[] = {
    {ArgumentInfo::kSize, "n", 0}, {ArgumentInfo::kVector, "x", 0}, {ArgumentInfo::kVector, "y", 2},
    {ArgumentInfo::kItems, "items", 0}};
constexpr ArgumentInfo kIm2colArguments[] = {
    {ArgumentInfo::kSize, "height", 0}, {ArgumentInfo::kSize, "width", 1},
    {ArgumentInfo::kSize, "channels", 2}, {ArgumentInfo::kWindow, "window", 0},
    {ArgumentInfo::kBuffer, "image", 0}, {ArgumentInfo::kBuffer, "columns", 2}};
constexpr ArgumentInfo kCol2imArguments[] = {
    {ArgumentInfo::kSize, "height", 0}, {ArgumentInfo::kSize, "width", 1},
    {ArgumentInfo::kSize, "channels", 2}, {ArgumentInfo::kWindow, "window", 0},
    {ArgumentInfo::kBuffer, "columns", 0}, {ArgumentInfo::kBuffer, "image", 2}};
constexpr ArgumentInfo kConvgemmArguments[] = {
    {ArgumentInfo::kSize, "height", 0}, {ArgumentInfo::kSize, "width", 1},
    {ArgumentInfo::kSize, "channels", 2}, {ArgumentInfo::kWindow, "window", 0},
    {ArgumentInfo::kSize, "filters", 7}, {ArgumentInfo::kSize, "batch", 6},
    {ArgumentInfo::kBuffer, "images", 0}, {ArgumentInfo::kBuffer, "weights", 1},
    {ArgumentInfo::kBuffer, "result", 2}};

constexpr std::pair<const Routine*, Signature> kListedRoutines[] = {
    {&kGemmRoutine, {"?gemm", Signature::kAll, kGemmArguments}},
    {&kGemmDirectRoutine, {"?gemm", Signature::kAll, kGemmArguments}},
    {&kGemvRoutine, {"?gemv", Signature::kAll, kGemvArguments}},
    {&kGerRoutine, {"?ger", Signature::kAll, kGerArguments}},
    {&kAxpyRoutine, {"?axpy", Signature::kAll, kAxpyArguments}},
    {&kDotRoutine, {"?dot", Signature::kAll, kDotArguments}},
    {&kCopyRoutine, {"?omatcopy", Signature::kAll, kCopyArguments}},
    {&kTransposeRoutine, {"?omatcopy", Signature::kAll, kCopyArguments}},
    {&kPadRoutine, {"?pad", Signature::kAll, kPadArguments}},
    {&kPadTransposeRoutine, {"?pad", Signature::kAll, kPadArguments}},
    {&kScalRoutine, {"?scal", Signature::kAll, kScalArguments}},
    {&kNrm2Routine, {"%?nrm2", Signature::kAll, kNrm2Arguments}},
    {&kVectorCopyRoutine, {"?copy", Signature::kAll, kVectorCopyArguments}},
    {&kSwapRoutine, {"?swap", Signature::kAll, kSwapArguments}},
    {&kHadRoutine, {"?had", Signature::kAll, kHadArguments}},
    {&kRotRoutine, {"?%rot", Signature::kAll, kRotArguments}},
    {&kRotgRoutine, {"?rotg", Signature::kAll, kRotgArguments}},
    {&kRotmRoutine, {"?rotm", Signature::kReal, kRotmArguments}},
    {&kRotmgRoutine, {"?rotmg", Signature::kReal, kRotmgArguments}},
    {&kAsumRoutine, {"%?asum", Signature::kAll, kAsumArguments}},
    {&kSumRoutine, {"?sum", Signature::kAll, kSumArguments}},
    {&kAmaxRoutine, {"i?amax", Signature::kAll, kAmaxArguments}},
    {&kAminRoutine, {"i?amin", Signature::kAll, kAminArguments}},
    {&kMaxRoutine, {"i?max", Signature::kReal, kMaxArguments}},
    {&kMinRoutine, {"i?min", Signature::kReal, kMinArguments}},
    {&kGbmvRoutine, {"?gbmv", Signature::kAll, kGbmvArguments}},
    {&kSymvRoutine, {"?symv", Signature::kReal, kSymvArguments}},
    {&kSbmvRoutine, {"?sbmv", Signature::kReal, kSbmvArguments}},
    {&kSpmvRoutine, {"?spmv", Signature::kReal, kSpmvArguments}},
    {&kHemvRoutine, {"?hemv", Signature::kComplex, kHemvArguments}},
    {&kHbmvRoutine, {"?hbmv", Signature::kComplex, kHbmvArguments}},
    {&kHpmvRoutine, {"?hpmv", Signature::kComplex, kHpmvArguments}},
    {&kTrmvRoutine, {"?trmv", Signature::kAll, kTrmvArguments}},
    {&kTbmvRoutine, {"?tbmv", Signature::kAll, kTbmvArguments}},
    {&kTpmvRoutine, {"?tpmv", Signature::kAll, kTpmvArguments}},
    {&kTrsvRoutine, {"?trsv", Signature::kAll, kTrsvArguments}},
    {&kTbsvRoutine, {"?tbsv", Signature::kAll, kTbsvArguments}},
    {&kTpsvRoutine, {"?tpsv", Signature::kAll, kTpsvArguments}},
    {&kSyrRoutine, {"?syr", Signature::kReal, kSyrArguments}},
    {&kSprRoutine, {"?spr", Signature::kReal, kSprArguments}},
    {&kHerRoutine, {"?her", Signature::kComplex, kHerArguments}},
    {&kHprRoutine, {"?hpr", Signature::kComplex, kHprArguments}},
    {&kSyr2Routine, {"?syr2", Signature::kReal, kSyr2Arguments}},
    {&kSpr2Routine, {"?spr2", Signature::kReal, kSpr2Arguments}},
    {&kHer2Routine, {"?her2", Signature::kComplex, kHer2Arguments}},
    {&kHpr2Routine, {"?hpr2", Signature::kComplex, kHpr2Arguments}},
    {&kSymmRoutine, {"?symm", Signature::kAll, kSymmArguments}},
    {&kHemmRoutine, {"?hemm", Signature::kComplex, kHemmArguments}},
    {&kSyrkRoutine, {"?syrk", Signature::kAll, kSyrkArguments}},
    {&kHerkRoutine, {"?herk", Signature::kComplex, kHerkArguments}},
    {&kSyr2kRoutine, {"?syr2k", Signature::kAll, kSyr2kArguments}},
    {&kHer2kRoutine, {"?her2k", Signature::kComplex, kHer2kArguments}},
    {&kGemmtRoutine, {"?gemmt", Signature::kAll, kGemmtArguments}},
    {&kTrmmRoutine, {"?trmm", Signature::kAll, kTrmmArguments}},
    {&kTrsmRoutine, {"?trsm", Signature::kAll, kTrsmArguments}},
    {&kGemmStridedBatchedRoutine, {"?gemm_strided_batched", Signature::kAll, kGemmStridedBatchedArguments}},
    {&kGemmBatchedRoutine, {"?gemm_batched", Signature::kAll, kGemmBatchedArguments}},
    {&kAxpyBatchedRoutine, {"?axpy_batched", Signature::kAll, kAxpyBatchedArguments}},
    {&kIm2colRoutine, {"?im2col", Signature::kAll, kIm2colArguments}},
    {&kCol2imRoutine, {"?col2im", Signature::kAll, kCol2imArguments}},
    {&kConvgemmRoutine, {"?convgemm", Signature::kAll, kConvgemmArguments}},
};

const std::pair<const Routine*, Signature>& listed_routine(Kernel kernel) {
  const auto index = static_cast<std::size_t>(kernel);
  if (index >= kKernels.size()) throw Error(kInvalidArgument, "not a kernel");
  return kListedRoutines[index];
}

}  // namespace

const Routine& routine_of(Kernel kernel) { return *listed_routine(kernel).first; }
const Signature& signature_of(Kernel kernel) { return listed_routine(kernel).second; }

}  // namespace ocltune::blas
