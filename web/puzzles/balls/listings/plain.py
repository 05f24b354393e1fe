# Input: the moves, then a line of piles
# Output: + (win), 0 (draw) or - (loss)
def search(pile, mine, theirs):  # @enter
    """1, 0 or -1 for the player to move."""
    if pile < moves[0]:
        return mine % 2 - theirs % 2  # @stuck
    best = -1
    for take in moves:
        if take > pile:
            break
        value = -search(pile - take, theirs, mine + take)  # @try
        best = max(best, value)  # @best
    return best  # @leave


moves = sorted(map(int, input().split()))
piles = map(int, input().split())
print(*("-0+"[search(n, 0, 0) + 1] for n in piles))
