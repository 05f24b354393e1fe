// The methods and numbers of a Java source, and the copies that call the one or read the other.
import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/java';
import type { Unit } from '../language.js';
import type { Call, Callable, Literal, Outline, SourceTools } from '../outline.js';
import { type Edit, edited, highestIndex, nodesOf, textOf } from '../syntax.js';
import { argumentsName, has, inClass, mainsIn, nameOf, prepare } from './source.js';

const INTEGERS = ['int', 'long', 'Integer', 'Long'];
const FIXED = ['ArrayInitializer', 'SwitchLabel', 'Annotation'];
const GIVEN_WHOLE = ['VariableDeclarator', 'ArgumentList', 'AssignmentExpression'];
const NARROW = ['byte', 'short', 'char'];

const HELD_NUMBERS = `
class HeldNumbers {
  static final int[] all = java.util.Arrays.stream(new java.util.Scanner(System.in).nextLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
}`;

const GIVEN_WORDS = `
class GivenWords {
  static String[] read(int count) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    String[] words = new String[count];
    for (int at = 0; at < count; at++) words[at] = in.next();
    return words;
  }
}`;

const typeOf = (source: string, node: SyntaxNode) =>
  textOf(source, node.getChild('Definition')?.prevSibling ?? node).replaceAll(' ', '');

function resultOf(type: string): Callable['result'] {
  if (type === 'void') return 'none';
  if (type.toLowerCase() === 'boolean') return 'boolean';
  return INTEGERS.includes(type) ? 'integer' : 'list';
}

function functionsIn(source: string): Callable[] {
  const tree = parser.parse(source);
  const methods = nodesOf(tree, 'MethodDeclaration').filter(({ parent }) => parent?.parent?.parent?.name === 'Program');
  const callers = methods.filter((method) => nameOf(source, method) !== 'main');
  const calls = (method: SyntaxNode, name: string) =>
    nodesOf(method, 'MethodName').some((node) => textOf(source, node) === name);
  return callers.map((method) => {
    const name = nameOf(source, method);
    const types = (method.getChild('FormalParameters')?.getChildren('FormalParameter') ?? []).map((each) =>
      typeOf(source, each),
    );
    const owner = nameOf(source, method.parent?.parent ?? method);
    return {
      name,
      owner: has(method, 'static') ? owner : `new ${owner}()`,
      parameters: types.map((type) => (INTEGERS.includes(type) ? 'integer' : type === 'int[]' ? 'array' : 'other')),
      result: resultOf(typeOf(source, method)),
      isHelper: callers.some((other) => nameOf(source, other) !== name && calls(other, name)),
    };
  });
}

function literalsIn(tree: Tree, source: string): Literal[] {
  return nodesOf(tree, 'IntegerLiteral').flatMap(({ from, to, parent }) => {
    const digits = source.slice(from, to);
    const declaration = parent?.name === 'VariableDeclarator' ? parent.parent : null;
    const type = declaration?.getChild('PrimitiveType');
    if (
      !/^\d{1,9}$/.test(digits) ||
      !parent ||
      FIXED.includes(parent.name) ||
      (type && NARROW.includes(textOf(source, type)))
    )
      return [];
    const isCounter = declaration?.parent?.name === 'ForSpec' || parent.parent?.name === 'ForSpec';
    const isItem =
      parent.firstChild?.name === 'ArrayAccess' ||
      (parent.getChild('AssignOp') && textOf(source, parent.getChild('AssignOp') ?? parent) !== '=');
    return { from, to, value: Number(digits), isSetting: GIVEN_WHOLE.includes(parent.name) && !isCounter && !isItem };
  });
}

function outline(source: string): Outline {
  const tree = parser.parse(source);
  const names = new Set(nodesOf(tree, 'Identifier', 'TypeName').map((node) => textOf(source, node)));
  const lists = nodesOf(tree, 'ArrayInitializer').map((list) => list.getChildren('IntegerLiteral'));
  return {
    hasMain: nodesOf(tree, 'Definition').some((node) => textOf(source, node) === 'main'),
    prints: names.has('out'),
    isRandom: names.has('Random') || names.has('random'),
    functions: functionsIn(inClass(source)),
    literals: literalsIn(tree, source),
    lists: lists.map((numbers) => numbers.map((node) => Number(textOf(source, node)))),
  };
}

function calling(given: string, { callee: { name, owner, parameters, result }, seats, isMuted, label }: Call): Unit {
  const { source } = prepare({ source: given });
  const tree = parser.parse(source);
  const edits: Edit[] = nodesOf(tree, 'MethodDeclaration').flatMap((method) => {
    const [own, hidden] = [method.getChild('Definition'), method.getChild('Modifiers')?.getChild('private')];
    if (own && textOf(source, own) === 'main') return { from: own.from, to: own.to, insert: 'unusedMain' };
    return hidden && nameOf(source, method) === name ? { from: hidden.from, to: hidden.to, insert: '' } : [];
  });
  const integers = parameters.filter((kind) => kind === 'integer').length;
  const placeOf = (at: number) => parameters.slice(0, at).filter((kind) => kind === 'integer').length;
  const call = `${owner}.${name}(${parameters.map((kind, at) => (kind === 'array' ? 'seats' : `given[${placeOf(at)}]`)).join(', ')})`;
  const driver = `
class DriverOfMethod {
  public static void main(String[] words) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int[] given = new int[${integers}];
    for (int at = 0; at < given.length; at++) given[at] = in.nextInt();
    int[] seats = ${parameters.includes('array') ? 'new int[given[0]]' : 'null'};
    ${seats === 'numbered' ? 'for (int at = 0; at < seats.length; at++) seats[at] = at + 1;' : ''}
    java.io.PrintStream out = System.out;
    ${isMuted ? 'System.setOut(System.err);' : ''}
    ${result === 'none' ? `${call}; Object returned = seats;` : `Object returned = ${call};`}
    if (returned instanceof int[]) returned = java.util.Arrays.toString((int[]) returned);
    if (returned != null) out.println(${JSON.stringify(label)} + returned.toString().replace("[", "").replace("]", "").replace(",", ""));
  }
}`;
  return { source: edited(source, edits), after: driver };
}

function varying(source: string): Unit {
  const edits = literalsIn(parser.parse(source), source).map((each, at) => ({
    ...each,
    insert: `HeldNumbers.all[${at}]`,
  }));
  return { source: edited(source, edits), before: HELD_NUMBERS };
}

function commanded(source: string): Unit | undefined {
  const [main] = mainsIn(parser.parse(source), source);
  const name = main && argumentsName(main, source);
  const body = main?.getChild('Block');
  if (!name || !body) return undefined;
  const last = highestIndex(source, nodesOf(body, 'ArrayAccess'), name);
  const start = { from: body.from + 1, to: body.from + 1, insert: `${name} = GivenWords.read(${last + 1});` };
  return last < 0 ? undefined : { source: edited(source, [start]), before: GIVEN_WORDS };
}

export const javaTools: SourceTools = { outline, calling, varying, commanded };
