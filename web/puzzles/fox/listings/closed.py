# Input: n (m is 2)
# Output: the hole checked last
n = int(input().split()[0])

power = 1  # @start
while power * 2 <= n:
    power *= 2  # @double
rest = n - power  # @rest
print(2 * rest + 1)  # @answer
