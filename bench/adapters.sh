#!/usr/bin/env bash
# Trains the shipped adapters and their rivals, and evaluates them. docs/results.md has the results.
#
#     bench/adapters.sh DATA STAGE...
#
# DATA holds keywords/{train,val}.jsonl, fairytaleqa/{train,val}.jsonl and squad/xquad.en.json. Run
# the stages in the order of this file; reports go to the current folder. A stage that is stopped
# goes on when it is run again.
set -euo pipefail
winnow=${WINNOW:-$(dirname "$0")/../winnow}
data=$1
larger=HuggingFaceTB/SmolLM2-360M-Instruct
parts=$(mktemp -d)
trap 'rm -r "$parts"' EXIT

# Prints the name of a file with some lines of a training set.
part() {
  sed -n "$2p" "$data/$1/train.jsonl" >"$parts/$1-$2.jsonl"
  echo "$parts/$1-$2.jsonl"
}

evaluate() {
  "$winnow" evaluate "${@:2}" --html "$1.html" | tee "$1.md"
}

# At the rank that keeps each under 10 MB.
base_choice() {
  local same=("$(part keywords 1,133)" --method ssg --batch 4)
  "$winnow" train "${same[@]}" --name small --rank 16
  "$winnow" train "${same[@]}" --name large --rank 8 --model $larger
  evaluate base-choice "$(part keywords 19901,20000)" --steps 10 --arm ssg:small --arm ssg:large,model=$larger
}

# What a keyword is, is learnt most cheaply with no history.
keywords_start() {
  "$winnow" train "$(part keywords 1,2424)" --name first
  "$winnow" train "$(part keywords 2425,6448)" --name common --from first --method ssg --batch 16
}

keywords_methods() {
  local same=("$(part keywords 6449,7072)" --from common --learning-rate 0.0005)
  "$winnow" train "${same[@]}" --name keywords-phrases
  "$winnow" train "${same[@]}" --name keywords-own --own-steps 8
  "$winnow" train "${same[@]}" --name keywords-orpo --own-steps 8 --objective orpo
  "$winnow" train "${same[@]}" --name keywords-asg --method asg
  "$winnow" train "${same[@]}" --name keywords-ssg --method ssg
}

keywords_choice() {
  evaluate keywords-choice "$(part keywords 19761,20000)" --steps 10 \
    --arm feedback:keywords-phrases --arm feedback:keywords-own --arm feedback:keywords-orpo
}

# The arm "feedback" is the shipped adapter, which is keywords-phrases.
keywords_report() {
  local val=$data/keywords/val.jsonl
  evaluate keywords "$val" --limit 500 --steps 10 \
    --arm feedback --arm asg:keywords-asg,name=asg --arm ssg:keywords-ssg,name=ssg
  evaluate keywords-tastes "$val" --limit 16 --taste trained,unseen
  evaluate keywords-labels "$val" --limit 50 --ablations
  evaluate keywords-one-shot "$val" --limit 40 --steps 10 --arm feedback --arm "one-shot,model=$larger"
}

questions() {
  local squad=$data/squad/xquad.en.json method last
  for method in qgen qans; do
    last=$([ $method = qgen ] && echo 125 || echo 85)
    "$winnow" train "$(part fairytaleqa 1,32)" --method $method --name $method-first --batch 6
    "$winnow" train "$(part fairytaleqa "33,$last")" "$squad" --method $method --name $method \
      --from $method-first --learning-rate 0.0007
  done
}

# The labeler has not seen these stories. All its runs share its labels.
answers_methods() {
  local same=("$(part fairytaleqa 126,150)" --task answers --from keywords-phrases --candidates 32 --batch 4)
  "$winnow" train "${same[@]}" --name answers-qa --tastes 0
  for method in asg-rc asg ssg; do
    "$winnow" train "${same[@]}" --name answers-$method --method $method
  done
}

answers_tastes() {
  local same=("$(part fairytaleqa 126,150)" --task answers --candidates 32 --batch 4 --tastes 1)
  "$winnow" train "${same[@]}" --name answers-first --from keywords-phrases
  "$winnow" train "${same[@]}" --name answers --from answers-first --seed 2
}

answers_report() {
  local val=("$data/fairytaleqa/val.jsonl" --task answers) ssg=ssg:answers-ssg,name=ssg
  evaluate answers "${val[@]}" --limit 200 --arm feedback:answers-qa,name=feedback \
    --arm asg-rc:answers-asg-rc,name=asg-rc --arm asg:answers-asg,name=asg --arm $ssg
  evaluate answers-labels "${val[@]}" --limit 24 --arm feedback:answers-qa --ablations
  evaluate answers-first "${val[@]}" --limit 40 --arm feedback:answers-first --arm $ssg
  evaluate answers-tastes "${val[@]}" --limit 24 --steps 15 --taste trained,unseen
}

questions_report() {
  for method in qgen qans; do
    evaluate $method $method "$data/fairytaleqa/val.jsonl" --limit 150 \
      --arm $method --arm $method-first --arm none
  done
}

for stage in "${@:2}"; do
  "${stage//-/_}"
done
