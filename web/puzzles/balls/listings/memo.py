# Input: the moves, then a line of piles
# Output: + (win), 0 (draw) or - (loss)
import sys

sys.setrecursionlimit(10_000)
memo = {}


def search(pile, mine, theirs):  # @enter
    """1, 0 or -1 for the player to move.
    mine and theirs are parities: 1 for odd."""
    if pile < moves[0]:
        return mine - theirs  # @stuck
    key = (pile, mine, theirs)
    if key in memo:
        return memo[key]  # @recalled
    best = -1
    for take in moves:
        if take > pile:
            break
        after = (mine + take) % 2
        value = -search(pile - take, theirs, after)  # @try
        best = max(best, value)  # @best
    memo[key] = best  # @leave
    return best


moves = sorted(map(int, input().split()))
piles = map(int, input().split())
print(*("-0+"[search(n, 0, 0) + 1] for n in piles))
