// Writes declarations as a script's author would, rather than as the engine's source has to.
import {
  ReflectionKind,
  type DeclarationReflection,
  type ParameterReflection,
  type SignatureReflection,
  type SomeType,
} from 'typedoc';
import ts from 'typescript';
import type { Conversion } from './typedoc';

/** What the type parameters of the aliases being opened stand for. */
type Bindings = Map<string, { type: SomeType; bindings: Bindings }>;

/** Each way to make a call. A rest parameter that is a choice of tuples gives one for each. */
export function callsOf(label: string, signature: SignatureReflection, from: Conversion): string[] {
  const constructs = signature.kind === ReflectionKind.ConstructorSignature;
  const node = from.nodeOf(signature);
  const head = `${label}${constructs ? '' : generics(node)}(`;
  const tail = constructs ? ')' : `): ${typeText(node, signature.type)}`;
  const choices = (signature.parameters ?? []).map(
    (parameter) =>
      (parameter.flags.isRest && spelt(parameter.type!, new Map())) || [
        [parameterText(parameter, from)],
      ],
  );
  return combinations(choices).map((list) => head + list.join(', ') + tail);
}

/** TypeDoc has no name for a parameter that is taken apart. */
export function parameterName({ name }: ParameterReflection): string {
  return name.startsWith('__') ? 'options' : name;
}

export function headingOf(
  keyword: string,
  reflection: DeclarationReflection,
  from: Conversion,
): string {
  const { name, extendedTypes = [] } = reflection;
  const node = from.symbolOf(reflection)?.declarations?.[0];
  const bases = extendedTypes.filter((base) => base.type === 'reference' && base.reflection);
  const heritage = bases.length > 0 ? ` extends ${bases.join(', ')}` : '';
  return `${keyword} ${name}${generics(node)}${heritage}`;
}

/** An alias as it is written, unless that hides a plain list of names behind private types. */
export function aliasOf(reflection: DeclarationReflection, from: Conversion): string {
  const head = `${headingOf('type', reflection, from)} =`;
  const symbol = from.symbolOf(reflection)!;
  const node = symbol.declarations?.find(ts.isTypeAliasDeclaration)?.type;
  if (!node) return `${head} ${reflection.type}`;
  const written = node.getText();
  const type = from.checker.getDeclaredTypeOfSymbol(symbol);
  const hides = (written.replace(/'.*?'/g, '').match(/\btypeof\b|\b[A-Z]\w+/g) ?? []).some(
    (name) => !from.project.getChildByName([name]),
  );
  if (hides && type.isUnion() && type.types.every((each) => each.isStringLiteral())) {
    const names = type.types.map((each) => from.checker.typeToString(each));
    return `${head} ${names.sort().join(' | ')}`;
  }
  return head + forReaders(node.getFullText());
}

/** Makes doc comments plain ones, and drops the mark that only keeps a type apart from others. */
function forReaders(code: string): string {
  const plain = (_: string, text: string): string =>
    `// ${text.replace('@defaultValue', 'Default:').replaceAll('`', '')}`;
  return code.replace(/\/\*\* (.*) \*\/$/gm, plain).replace(/ & \{ readonly \[\w+\]: true \}/, '');
}

/** TypeDoc puts strings in double quotes, and the examples do not. */
export function singleQuoted(code: string): string {
  return code.replace(/'[^'\n]*'|"'"|"([^"'\n]*)"/g, (whole, text) =>
    text === undefined ? whole : `'${text}'`,
  );
}

/** A declaration's type as it is written, where it is short. TypeDoc spells out defaults and aliases. */
export function typeText(node: ts.Node | undefined, inferred: SomeType | undefined): string {
  const written = (node as ts.HasType | undefined)?.type?.getText();
  return written && !written.includes('\n') ? written : String(inferred);
}

function generics(node: ts.Node | undefined): string {
  const parameters = (node as ts.SignatureDeclaration | undefined)?.typeParameters ?? [];
  const texts = parameters.map(({ name, constraint }) =>
    constraint ? `${name.text} extends ${constraint.getText()}` : name.text,
  );
  return texts.length > 0 ? `<${texts.join(', ')}>` : '';
}

function parameterText(parameter: ParameterReflection, from: Conversion): string {
  const { flags, defaultValue } = parameter;
  const node = from.symbolOf(parameter)?.valueDeclaration;
  const type = typeText(node, parameter.type);
  const name = parameterName(parameter);
  if (flags.isRest) return `...${name}: ${type}`;
  const value = defaultOf(node, from);
  if (value && /^(number|string|boolean)$/.test(type)) return `${name} = ${value}`;
  if (value) return `${name}: ${type} = ${value}`;
  return `${name}${flags.isOptional || defaultValue ? '?' : ''}: ${type}`;
}

/** A parameter's default, if it tells a script's author anything. */
function defaultOf(parameter: ts.Node | undefined, from: Conversion): string | undefined {
  const value = parameter && ts.isParameter(parameter) && parameter.initializer;
  if (!value || value.getText().startsWith('{}')) return undefined;
  if (!ts.isIdentifier(value)) return value.getText();
  const type = from.checker.getTypeAtLocation(value);
  if (type.isLiteral()) return from.checker.typeToString(type);
  return /^[A-Z_\d]+$/.test(value.text) ? undefined : value.text;
}

/** The lists of parameters that a rest parameter's type allows, or nothing if it is no tuple. */
function spelt(type: SomeType, bindings: Bindings): string[][] | undefined {
  const ofEach = (types: SomeType[]): string[][][] | undefined => {
    const lists = types.map((each) => spelt(each, bindings));
    return lists.every((list) => list !== undefined) ? lists : undefined;
  };
  switch (type.type) {
    case 'union':
      return ofEach(type.types)?.flat();
    case 'conditional':
      return ofEach([type.trueType, type.falseType])?.flat();
    case 'rest':
      return spelt(type.elementType, bindings);
    case 'tuple': {
      const choices = ofEach(type.elements);
      return choices && combinations(choices);
    }
    case 'namedTupleMember':
      return [[`${type.name}${type.isOptional ? '?' : ''}: ${bound(type.element, bindings)}`]];
    case 'reference': {
      const given = bindings.get(type.name);
      if (given) return spelt(given.type, given.bindings);
      const alias = type.reflection;
      if (!alias?.isDeclaration() || !alias.type) return undefined;
      const inner = (type.typeArguments ?? []).map(
        (each, index) => [alias.typeParameters![index].name, { type: each, bindings }] as const,
      );
      return spelt(alias.type, new Map(inner));
    }
  }
}

function bound(type: SomeType, bindings: Bindings): string {
  return String(type).replace(/\w+/g, (word) => {
    const given = bindings.get(word);
    return given ? bound(given.type, given.bindings) : word;
  });
}

function combinations(choices: string[][][]): string[][] {
  return choices.reduce(
    (lists, choice) => lists.flatMap((list) => choice.map((part) => [...list, ...part])),
    [[]],
  );
}
