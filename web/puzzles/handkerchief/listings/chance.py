# Input: critical low high
# Output: the chance of escape, when the
# reaction is uniform from low to high
def chance(critical, low, high):
    if high <= critical + 1e-9:  # @never
        return 0
    if critical <= low:  # @always
        return 1
    return (high - critical) / (high - low)  # @share


critical, low, high = map(float, input().split())  # @start
print(chance(critical, low, high))  # @answer
