#!/usr/bin/env bash
# Tunes one kernel across a cluster. SHARED is a folder that every node sees; the rest goes to `ocltune tune`.
#
#   shards=$(sbatch --parsable --array=0-7 tune.sbatch SHARED --kernel xgemm --size 8192 --budget 10m)
#   sbatch --dependency=afterany:$shards tune.sbatch SHARED --kernel xgemm --size 8192
#
# Each task of the array searches one shard. The second job, which is no array, merges the shards and times
# their best against each other, leaving the winner in SHARED/results.db. Give both jobs the same kind of
# device, as in --gres=gpu:h100:1, and cores for the compilers, as in --cpus-per-task=16.
#
#SBATCH --job-name=ocltune
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

ocltune=${OCLTUNE:-ocltune}
shared=${1:?give a folder on shared storage, then the arguments of ocltune tune}
shift

# A commit on shared storage is slow, so the live database stays on the node.
node_folder=$(mktemp -d)
trap 'rm -rf "$node_folder"' EXIT
# When Slurm ends the job, bash waits for ocltune to write its last checkpoint before it cleans up.
trap 'exit 130' TERM
export OCLTUNE_DB=$node_folder/results.db

if [ -n "${SLURM_ARRAY_TASK_ID:-}" ]; then
  # Set SHARDS to the original count when submitting only some tasks again.
  shard=$SLURM_ARRAY_TASK_ID/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}
  "$ocltune" tune "$@" --shard "$shard" --checkpoint "$shared/shard-$SLURM_ARRAY_TASK_ID.db"
else
  "$ocltune" import --db "$shared/results.db" "$shared"/shard-*.db
  "$ocltune" tune "$@" --finalists --checkpoint "$shared/results.db"
fi
