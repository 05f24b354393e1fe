// What other compilers accept, put so that Clang does. Every line keeps its number.
import type { SyntaxNode } from '@lezer/common';
import type { Unit } from '../language.js';
import { type Edit, edited, nodesOf, type Token, textOf, tokensOf } from '../syntax.js';
import { MAINS } from './functions.js';
import { parser } from './parser.js';
import { OWN } from './protocol.js';

/** The words that may stand in one type with `long`, in any order. */
const SPECIFIERS = new Set(
  'long int unsigned signed double const volatile static extern register inline typedef constexpr'.split(' '),
);
const WIDER_NAMES = new Map([
  ...['LONG_MAX', 'LONG_MIN', 'ULONG_MAX'].map((name) => [name, name.replace('LONG', 'LLONG')] as const),
  ...['atol', 'stol', 'strtol', 'strtoul', '__builtin_popcountl', '__builtin_clzl', '__builtin_ctzl'].map(
    (name) => [name, `${name}l`] as const,
  ),
  ['labs', 'llabs'],
]);

/** Also those in the body of a macro, which the grammar leaves whole. A line break marks its end. */
export function tokensIn(source: string): Token[] {
  return tokensOf(parser.parse(source), source, ['String', 'CharLiteral', 'RawString']).flatMap((token) => {
    if (token.name !== 'PreprocArg' || token.text === source) return token;
    const body = tokensIn(token.text).map((each) => ({
      ...each,
      from: each.from + token.from,
      to: each.to + token.from,
    }));
    return [...body, { name: '', text: '\n', from: token.to, to: token.to }];
  });
}

export function replacing(
  source: string,
  change: (token: Token, at: number, tokens: Token[]) => string | undefined,
): string {
  const edits = tokensIn(source).map((token, at, tokens) => ({ ...token, insert: change(token, at, tokens) }));
  return edited(
    source,
    edits.filter((edit): edit is Token & Edit => edit.insert !== undefined),
  );
}

function isLoneLong(at: number, tokens: Token[]): boolean {
  const isMacroName = (place: number) => tokens[place - 1]?.text === '#define';
  const beside = (step: number) => {
    const words = [];
    for (let next = at + step; SPECIFIERS.has(tokens[next]?.text) && !isMacroName(next); next += step)
      words.push(tokens[next].text);
    return words;
  };
  return !isMacroName(at) && ![...beside(-1), ...beside(1)].some((word) => word === 'long' || word === 'double');
}

/** The source with a `long` of 64 bits, as on most judges. WebAssembly's has 32. */
export function widened(source: string): string {
  const code = replacing(source, ({ name, text }, at, tokens) => {
    if (text === 'long') return isLoneLong(at, tokens) ? 'long long' : undefined;
    if (name === 'Number')
      return /^(?:0x[\da-f']+|[\d']+)(?:u?l|lu)$/i.test(text) ? text.replace(/l/i, 'LL') : undefined;
    return WIDER_NAMES.get(text);
  });
  const formats = code === source ? /(%[-+ \d]*)I64/g : /(%[-+ \d]*)(?:I64|l(?=[diux]))/g;
  return replacing(code, ({ name, text }) => (name === 'String' ? text.replace(formats, '$1ll') : undefined));
}

function nameOf(definition: SyntaxNode): SyntaxNode | null | undefined {
  return definition.getChild('FunctionDeclarator')?.getChild('Identifier');
}

/** `void main`, and `main` with no type. `signed` outlives `#define int long long`. */
function withIntMain(source: string): string {
  const mains = nodesOf(parser.parse(source).topNode, 'FunctionDefinition').filter((definition) => {
    const name = nameOf(definition);
    return name && MAINS.includes(textOf(source, name));
  });
  const edits = mains.flatMap((main): Edit[] => {
    const first = main.firstChild as SyntaxNode;
    if (first.name === 'FunctionDeclarator') return [{ from: first.from, to: first.from, insert: 'signed ' }];
    if (textOf(source, first) !== 'void') return [];
    const isMains = (node: SyntaxNode | null): boolean =>
      !node || (node.name !== 'LambdaExpression' && (node.from === main.from || isMains(node.parent)));
    const bare = nodesOf(main, 'return').filter(
      (word) => !word.nextSibling?.name.match(/Expr|Number|Ident/) && isMains(word),
    );
    return [
      { from: first.from, to: first.to, insert: 'signed' },
      ...bare.map(({ to }) => ({ from: to, to, insert: ' 0' })),
    ];
  });
  return edited(source, edits);
}

/** GCC lets C call a `void` function that is defined further down. */
function prototypesFor(source: string): string {
  const tree = parser.parse(source);
  const identifiers = nodesOf(tree, 'Identifier');
  const late = tree.topNode.getChildren('FunctionDefinition').flatMap((definition) => {
    const name = nameOf(definition);
    if (!name || textOf(source, definition.firstChild as SyntaxNode) !== 'void') return [];
    const first = identifiers.find((each) => textOf(source, each) === textOf(source, name));
    return first?.parent?.name === 'CallExpression' ? `void ${textOf(source, name)}();` : [];
  });
  return late.length > 0 ? `\n#ifndef __cplusplus\n${late.join(' ')}\n#endif` : '';
}

/** Windows minds neither the case of a header's name nor the lean of its slashes. */
const withPlainHeaders = (source: string) =>
  replacing(source, ({ name, text }) =>
    name === 'SystemLibString' ? text.toLowerCase().replaceAll('\\', '/') : undefined,
  );

export function standardised({ source, before = '', after }: Unit): Unit {
  const standard = widened(withIntMain(withPlainHeaders(source)));
  return {
    source: after ? withOwnMain(standard) : standard,
    before: before + prototypesFor(source),
    after: after && widened(after),
  };
}

const withOwnMain = (source: string) =>
  replacing(source, ({ text }) => (MAINS.includes(text) ? `main${OWN}` : undefined));
