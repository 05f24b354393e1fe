import type { TestProgram } from './program.js';

const c = String.raw;

export const cPrograms: TestProgram[] = [
  {
    name: 'Visual C++ habits, with a prompt',
    problem: 'order',
    verdict: 'passed',
    source: c`#include <stdio.h>
#include <windows.h>
#include <conio.h>
int ring[10005];
void main() {
  int n, m, at = 0, i;
  SetConsoleOutputCP(CP_UTF8);
  printf("请输入总人数和报数：");
  scanf_s("%d %d", &n, &m);
  for (i = 0; i < n; i++) ring[i] = i + 1;
  printf("出列顺序为：");
  for (; n > 0; n--) {
    at = (at + m - 1) % n;
    printf("%d ", ring[at]);
    memmove(ring + at, ring + at + 1, (n - at - 1) * sizeof(int));
  }
  system("pause");
  getch();
}`,
  },
  {
    name: 'a textbook list, with references',
    problem: 'luogu-p1996',
    verdict: 'passed',
    source: c`#include <stdio.h>
#include <malloc.h>
typedef struct LNode { int data; LNode *next; } LNode, *LinkList;
void Append(LinkList &tail, int data) {
  LinkList node = (LinkList)malloc(sizeof(LNode));
  node->data = data;
  node->next = tail ? tail->next : node;
  if (tail) tail->next = node;
  tail = node;
}
int main() {
  int n, m;
  LinkList p = NULL;
  scanf("%d%d", &n, &m);
  for (int i = 1; i <= n; i++) Append(p, i);
  while (n--) {
    for (int i = 1; i < m; i++) p = p->next;
    printf("%d ", p->next->data);
    p->next = p->next->next;
  }
}`,
  },
  {
    name: 'a function that recurses deeper than a browser can',
    problem: 'lcof-62',
    verdict: 'passed',
    source: c`int lastRemaining(int n, int m) {
  return n == 1 ? 0 : (lastRemaining(n - 1, m) + m) % n;
}`,
  },
  {
    name: 'numbering from 0',
    problem: 'survivor',
    verdict: 'wrong',
    input: '1 1',
    mistake: 'zeroBased',
    source: c`#include <stdio.h>
int main(void) {
  long long n, m, seat = 0;
  scanf("%lld %lld", &n, &m);
  for (int size = 2; size <= n; size++) seat = (seat + m) % size;
  printf("%lld\n", seat);
}`,
  },
  {
    name: 'an array that is too short',
    problem: 'luogu-p1996',
    verdict: 'crash',
    input: '100 1',
    says: 'index 100 is out of bounds',
    source: c`#include <stdio.h>
int gone[100];
int main(void) {
  int n, m, at = 0;
  scanf("%d %d", &n, &m);
  for (int left = n; left > 0; left--) {
    for (int count = 0; count < m;) {
      at = at % n + 1;
      if (!gone[at]) count++; // HERE
    }
    gone[at] = 1;
    printf("%d ", at);
  }
}`,
  },
  {
    name: 'no node before the first when m is 1',
    problem: 'order',
    verdict: 'crash',
    input: '2 1',
    mistake: 'stepOne',
    says: 'null pointer',
    source: c`#include <stdio.h>
#include <stdlib.h>
struct Node { int seat; struct Node *next; };
int main(void) {
  int n, m;
  scanf("%d %d", &n, &m);
  struct Node *at = malloc(n * sizeof *at), *before = NULL;
  for (int i = 0; i < n; i++) at[i] = (struct Node){i + 1, &at[(i + 1) % n]};
  while (at->next != at) {
    for (int i = 1; i < m; i++) before = at, at = at->next;
    printf("%d ", at->seat);
    before->next = at->next; // HERE
    at = at->next;
  }
  printf("%d\n", at->seat);
}`,
  },
  {
    name: 'an endless loop',
    problem: 'survivor',
    verdict: 'timeout',
    input: '',
    source: c`int main(void) {
  for (;;) {} // HERE
}`,
  },
  {
    name: 'a flood of output',
    problem: 'order',
    verdict: 'timeout',
    says: 'far more than the answer',
    input: '1 1',
    source: c`#include <stdio.h>
int main(void) { int n, m; scanf("%d %d", &n, &m); for (;;) printf("1 2 3 4 5 6 7 8 9\n"); }`,
  },
  {
    name: 'a recursion with no end',
    problem: 'leetcode-1823',
    verdict: 'crash',
    input: 'n = 1, k = 1',
    says: 'recursion does not end',
    source: c`int findTheWinner(int n, int k) {
  return (findTheWinner(n, k) + k - 1) % n + 1; // HERE
}`,
  },
  {
    name: 'a variable that is zero only by luck',
    problem: 'pta-7-28',
    verdict: 'crash',
    says: 'never set',
    source: c`#include <stdio.h>
int main(void) {
  int n, seat;
  scanf("%d", &n);
  for (int size = 2; size <= n; size++) seat = (seat + 3) % size;
  printf("%d", seat + 1); // HERE
}`,
  },
  {
    name: 'a missing semicolon',
    problem: 'survivor',
    verdict: 'compile',
    says: ["expected ';'", 'A semicolon is missing'],
    source: c`#include <stdio.h>
int main(void) {
  puts("1") // HERE
  return 0;
}`,
  },
  {
    name: 'one that finishes on no sample is not blamed for its working on a tiny input',
    problem: 'survivor',
    verdict: 'timeout',
    input: '3 1',
    source: c`#include <stdio.h>
int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  while (n > 2) {}
  if (n == 2) printf("%d\n", 2 - m % 2);
  printf("%d\n", n == 1 ? 1 : 1 + m % 2);
}`,
  },
  {
    name: 'passwords that are read and then ignored',
    problem: 'order',
    verdict: 'unclear',
    offer: 'ring ask=order read=n,seats m=20',
    guess: 'ring ask=order read=n,passwords m=20',
    source: c`#include <stdio.h>
int main() {
  int n, password[99], out[99] = {0};
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &password[i]);
  for (int left = n, at = -1; left > 0; left--) {
    for (int count = 0; count < 20; count += !out[at]) at = (at + 1) % n;
    out[at] = 1;
    printf("%d ", at + 1);
  }
}`,
  },
];
