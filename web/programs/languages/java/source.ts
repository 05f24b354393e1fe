// What a Java source declares, and what is done to a pasted one so that it is a file.
import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/java';
import type { Unit } from '../language.js';
import { type Edit, edited, lineAt, nodesOf, textOf } from '../syntax.js';

export const TYPES = ['ClassDeclaration', 'InterfaceDeclaration', 'EnumDeclaration', 'RecordDeclaration'];
/** As LeetCode does. */
const JUDGES_IMPORTS = ['util', 'util.function', 'util.stream', 'math']
  .map((name) => `import java.${name}.*;`)
  .join(' ');

export const nameOf = (source: string, node: SyntaxNode) =>
  textOf(source, node.getChild('Definition') ?? { from: 0, to: 0 });
export const has = (node: SyntaxNode, modifier: string) => Boolean(node.getChild('Modifiers')?.getChild(modifier));

export const mainsIn = (tree: Tree, source: string) =>
  nodesOf(tree, 'MethodDeclaration').filter((method) => nameOf(source, method) === 'main');

/** The names of the top-level types, the public ones first. */
export function typeNames(tree: Tree, source: string): string[] {
  const types = nodesOf(tree, ...TYPES).filter(({ parent }) => parent?.name === 'Program');
  return types.sort((one, other) => +has(other, 'public') - +has(one, 'public')).map((type) => nameOf(source, type));
}

/** What a `main` calls the words of its command line. */
export function argumentsName(main: SyntaxNode, source: string): string | undefined {
  const parameters = main.getChild('FormalParameters');
  const [parameter] = parameters ? nodesOf(parameters, 'Definition') : [];
  return parameter && textOf(source, parameter);
}

export function argumentLines(tree: Tree, source: string): number[] {
  return mainsIn(tree, source).flatMap((main) => {
    const name = argumentsName(main, source);
    const isOfArguments = ({ firstChild }: SyntaxNode) => firstChild && textOf(source, firstChild) === name;
    return nodesOf(main, 'ArrayAccess')
      .filter(isOfArguments)
      .map(({ from }) => lineAt(source, from));
  });
}

const insertion = (at: number, insert: string): Edit => ({ from: at, to: at, insert });
const errorsIn = (tree: Tree) => nodesOf(tree).filter(({ type }) => type.isError).length;

/** Several files, one after another, become one: it keeps the first package, and has every import at the top. */
function asOneFile(source: string): string {
  const tree = parser.parse(source);
  const headers = nodesOf(tree, 'PackageDeclaration', 'ImportDeclaration').filter(
    ({ parent }) => parent?.name === 'Program',
  );
  const types = nodesOf(tree, ...TYPES);
  const own = types.map((type) => `.${nameOf(source, type)};`);
  const isLate = ({ from }: SyntaxNode) => from > (types[0]?.from ?? source.length);
  const isOwn = (node: SyntaxNode) =>
    !/import\s+java/.test(textOf(source, node)) && own.some((end) => textOf(source, node).endsWith(end));
  const moved = headers.filter((node) => (isLate(node) || isOwn(node)) && textOf(source, node).endsWith(';'));
  const imports = moved.filter((node) => node.name === 'ImportDeclaration' && !isOwn(node));
  const top = headers[0]?.name === 'PackageDeclaration' && !isLate(headers[0]) ? headers[0].to : 0;
  return edited(source, [
    insertion(top, imports.map((node) => textOf(source, node).replaceAll('\n', ' ')).join('')),
    ...moved.map((node) => ({ from: node.from, to: node.to, insert: textOf(source, node).replace(/./g, '') })),
  ]);
}

const headerEnd = (tree: Tree) => nodesOf(tree, 'PackageDeclaration', 'ImportDeclaration').at(-1)?.to ?? 0;

/** Methods with no class around them get one, in which the classes beside them are static. */
export function inClass(source: string): string {
  const tree = parser.parse(source);
  // A stray brace also leaves methods outside their class, but that class is then public.
  const hasPublicType = TYPES.some((name) => tree.topNode.getChildren(name).some((type) => has(type, 'public')));
  if (errorsIn(tree) === 0 || hasPublicType) return source;
  const start = headerEnd(tree);
  const wrapped = `${edited(source, [insertion(start, 'class Solution { ')])}\n}`;
  const wrappedTree = parser.parse(wrapped);
  const body = wrappedTree.topNode.getChild('ClassDeclaration')?.getChild('ClassBody');
  if (errorsIn(wrappedTree) >= errorsIn(tree) || !body?.getChild('MethodDeclaration')) return source;
  const inner = body.getChildren('ClassDeclaration').filter((type) => !has(type, 'static'));
  return edited(
    wrapped,
    inner.map(({ from }) => insertion(from, 'static ')),
  );
}

function withJudgesImports(source: string): string {
  const tree = parser.parse(source);
  return headerEnd(tree) === 0 && mainsIn(tree, source).length === 0 ? `${JUDGES_IMPORTS} ${source}` : source;
}

export const prepare = (unit: Unit): Unit => ({ ...unit, source: withJudgesImports(inClass(asOneFile(unit.source))) });
