#!/usr/bin/env bash
# load.sh OCLTUNE DATABASE [SECONDS]: look-ups from wrk against a loopback server while submissions arrive, then
# SIGKILL, and a count of what survived. DATABASE, which this changes, is the copy that storage_benchmark makes.
set -euo pipefail
ocltune=$1
export OCLTUNE_DB=$2
seconds=${3:-20}
scratch=$(mktemp -d)
name=load-$$

token=$("$ocltune" token create "$name")
"$ocltune" serve --port 0 >"$scratch/url" 2>"$scratch/log" &
server=$!
trap 'kill -KILL $server 2>/dev/null || true; rm -r "$scratch"' EXIT
until [ -s "$scratch/url" ]; do kill -0 $server; sleep 0.1; done
url=$(head -1 "$scratch/url")

# Each submission makes the server work out anew the fallbacks of the very kernel that is being looked up.
submit_until_refused() {
  for ((count = 1; ; count++)); do
    curl -sf --noproxy '*' -o /dev/null -H "Authorization: Bearer $token" --data-binary @- "$url/v1/results" <<END || return 0
{"kernel_family": "xgemm", "precision": "32", "clblast_device_type": "GPU", "clblast_device_vendor": "Vendor1",
 "clblast_device_name": "$name-$count", "results": [{"kernel": "Xgemm", "time": 2.5, "parameters": {"KWG": 32,
 "KWI": 2, "MDIMA": 8, "MDIMC": 8, "MWG": 32, "NDIMB": 8, "NDIMC": 8, "NWG": 32, "SA": 1, "SB": 1, "STRM": 0,
 "STRN": 0, "VWM": 1, "VWN": 1}}]}
END
    echo "$count" >"$scratch/acknowledged"
    sleep 0.25
  done
}
submit_until_refused &
submitter=$!

# One device in six is unknown, and gets a fallback.
cat >"$scratch/look_ups.lua" <<'END'
request = function()
  local n = math.random(0, 599)
  return wrk.format("GET", string.format("/v1/best?library=clblast&kernel=xgemm&precision=32&size=1024" ..
    "&vendor=Vendor%d&architecture=Arch%d&device=Device%d", n % 5, n % 50, n))
end
END
wrk --threads 1 --connections 16 --duration "${seconds}s" --latency --script "$scratch/look_ups.lua" "$url"
grep VmHWM "/proc/$server/status"
awk -v hz="$(getconf CLK_TCK)" '{print "Server CPU seconds:", ($14 + $15) / hz}' "/proc/$server/stat"

kill -KILL $server
wait $submitter
echo "Acknowledged: $(cat "$scratch/acknowledged"); stored: $("$ocltune" show --origins | grep -c "token $name")"
