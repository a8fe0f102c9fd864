#!/usr/bin/env bash
# Runs one row of the campaign benchmark, with simulated annotators, on a stack of its own that it
# deletes. It needs JDK 25, Maven, PostgreSQL and Temporal on the PATH. docs/campaigns.md has the rows.
#
#     bench/campaigns.sh crowd|documents|labels [SIZE]
#     bench/campaigns.sh latency|taste SIZE FILE
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
(cd "$root" && mvn -B -q -pl app -am test-compile dependency:build-classpath \
  -Dmdep.outputFile=target/test-classpath)
classes=$root/app/target/test-classes:$root/app/target/classes:$(cat "$root/app/target/test-classpath")
OPT_OUT_TRACKING=true exec java -Xmx512m --enable-native-access=ALL-UNNAMED \
  --sun-misc-unsafe-memory-access=allow -cp "$classes" dev.winnow.app.campaign.CampaignBench "$@"
