# Input: n m [start]
# Output: the holes in the order checked
n, m, *rest = map(int, input().split())
start = rest[0] if rest else 1

closed = [False] * (n + 1)
hole = start - 1  # @start
for turn in range(1, n + 1):
    count = 0
    while count < m:
        hole = hole % n + 1
        if not closed[hole]:
            count += 1  # @count
    closed[hole] = True  # @close
    print(hole, end=" ")
print()
