import sys
from collections import Counter

from tests.typist.posts import LAYOUTS, typed, verdict

counts = Counter()
for seed in range(int(sys.argv[1])):
    layout = LAYOUTS[seed % len(LAYOUTS)]
    sheets, text = typed(seed, layout)
    result, why = verdict(sheets, text)
    counts[result] += 1
    if why:
        print(f"===== {result}: {layout.__name__}, seed {seed}: {'; '.join(why[:4])}\n{text}")
print(dict(counts))
