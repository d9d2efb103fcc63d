import { dirname, relative, sep } from 'node:path';
import {
  Reflection,
  ReflectionKind,
  type Comment,
  type CommentDisplayPart,
  type DeclarationReflection,
  type SignatureReflection,
  type SomeType,
} from 'typedoc';
import ts from 'typescript';
import { aliasOf, callsOf, headingOf, parameterName, singleQuoted, typeText } from './declarations';
import { LINK_SCHEME, type Entry, type EntryKind, type Form } from './model';
import { convert, type Conversion } from './typedoc';

const KINDS = new Map<ReflectionKind, EntryKind>([
  [ReflectionKind.Class, 'class'],
  [ReflectionKind.Interface, 'interface'],
  [ReflectionKind.TypeAlias, 'type'],
  [ReflectionKind.Namespace, 'namespace'],
  [ReflectionKind.Function, 'function'],
  [ReflectionKind.Constructor, 'constructor'],
  [ReflectionKind.Method, 'method'],
]);

const TAG_LEADS: Record<string, string> = {
  '@returns': 'Returns: ',
  '@throws': 'Throws: ',
  '@see': 'See ',
  '@deprecated': '**Deprecated.** ',
};

/** The exports of a module, with their members, from TypeDoc's reading of its doc comments. */
export async function extractApi(entry: string): Promise<Entry[]> {
  const conversion = await convert(entry);
  const extractor = new Extractor(conversion, dirname(entry));
  return (conversion.project.children ?? []).map((child) => extractor.entry(child));
}

class Extractor {
  /** How a script reaches the one object of a type: `an.physics` for `Physics`. */
  readonly #paths = new Map<string, string>();

  constructor(
    private readonly conversion: Conversion,
    private readonly folder: string,
  ) {
    const root = conversion.project.getChildByName(['an']) as DeclarationReflection | undefined;
    const engine = targetOf(root?.type);
    if (!engine) return;
    this.#paths.set(engine.name, 'an');
    for (const { name, type } of engine.children ?? []) {
      const target = targetOf(type);
      const has = (kind: ReflectionKind): boolean => !!target?.getChildrenByKind(kind).length;
      if (target && has(ReflectionKind.Method) && !has(ReflectionKind.Constructor))
        this.#paths.set(target.name, `an.${name}`);
    }
  }

  entry(reflection: DeclarationReflection, owner?: DeclarationReflection): Entry {
    const { name, children = [], extendedTypes = [] } = reflection;
    const signatures = signaturesOf(reflection, owner);
    const comment = reflection.comment ?? reflection.getSignature?.comment;
    const type = reflection.type ?? reflection.getSignature?.type;
    const label = owner ? this.#memberLabel(reflection, owner) : name;
    const plainKind = signatures ? 'function' : owner ? 'property' : 'constant';
    const isClass = this.#declarationOf(reflection)?.kind === ts.SyntaxKind.ClassDeclaration;
    const kind = isClass ? 'class' : (KINDS.get(reflection.kind) ?? plainKind);
    const code = (): string => singleQuoted(this.#declare(reflection, kind, label, type));
    // TypeDoc lends the first overload's comment to the others, which would hide that they have none.
    const commentOn = (signature: SignatureReflection): Comment | undefined => {
      const node = signatures!.length > 1 && this.conversion.nodeOf(signature);
      const isBare = node && ts.getJSDocCommentsAndTags(node).length === 0;
      return isBare ? undefined : (signature.comment ?? comment);
    };
    const defaultValue = comment?.getTag('@defaultValue')?.content;
    return {
      id: idOf(reflection),
      name,
      label,
      kind,
      owner: owner?.name,
      forms: signatures?.map((signature) => this.#call(label, signature, commentOn(signature))) ?? [
        { code: [code()], comment: commentOf(comment, reflection), parameters: [] },
      ],
      members: children
        .filter((child) => this.#isListed(child))
        .map((child) => this.entry(child, reflection)),
      bases: extendedTypes.flatMap((base) => targetOf(base)?.name ?? []),
      yields: targetOf(signatures?.[0].type ?? type)?.name,
      defaultValue: defaultValue && defaultOf(defaultValue),
      source: this.#sourceOf(reflection),
    };
  }

  /** An inherited member is left to its own class's entry, if that has one. */
  #isListed(member: DeclarationReflection): boolean {
    if (member.flags.isPrivate || member.name.startsWith('[')) return false;
    if (member.kind === ReflectionKind.Constructor)
      return this.#declarationOf(member) !== undefined && !!member.signatures?.length;
    if (!member.inheritedFrom) return true;
    const origin = this.#declarationOf(member)?.parent as ts.NamedDeclaration | undefined;
    const bases = (member.parent as DeclarationReflection).extendedTypes ?? [];
    const exported = origin?.name && this.conversion.project.getChildByName(origin.name.getText());
    return !(exported && bases.some(targetOf)) && this.#sourceOf(member) !== undefined;
  }

  #memberLabel(member: DeclarationReflection, owner: DeclarationReflection): string {
    if (member.kind === ReflectionKind.Constructor) return `new ${owner.name}`;
    const hasMethods = owner.children?.some(({ kind }) => kind === ReflectionKind.Method);
    const instance = hasMethods ? owner.name[0].toLowerCase() + owner.name.slice(1) : owner.name;
    const receiver = member.flags.isStatic ? owner.name : (this.#paths.get(owner.name) ?? instance);
    return `${receiver}.${member.name}`;
  }

  #declare(of: DeclarationReflection, kind: EntryKind, label: string, type?: SomeType): string {
    if (kind === 'namespace') return `const ${of.name}`;
    if (kind === 'type' && !of.children) return aliasOf(of, this.conversion);
    if (kind === 'constant') return `const ${of.name}: ${type}`;
    if (kind !== 'property') return headingOf(kind, of, this.conversion);
    const fixed = of.flags.isReadonly || of.flags.isConst || (of.getSignature && !of.setSignature);
    const written = typeText(this.#declarationOf(of), type);
    const name = /^[A-Z]/.test(label) && !of.flags.isStatic ? of.name : label;
    return `${fixed ? 'readonly ' : ''}${name}${of.flags.isOptional ? '?' : ''}: ${written}`;
  }

  #call(label: string, signature: SignatureReflection, comment: Comment | undefined): Form {
    const parameters = (signature.parameters ?? []).map((parameter) => {
      const { type } = parameter;
      const literal = type?.type === 'reflection' ? type.declaration : undefined;
      const partial = type?.type === 'reference' && type.name === 'Partial';
      return {
        name: parameterName(parameter),
        comment: commentOf(parameter.comment),
        type: targetOf(partial ? type.typeArguments?.[0] : type)?.name,
        fields: (literal?.children ?? []).map((field) => this.entry(field, literal)),
      };
    });
    const code = callsOf(label, signature, this.conversion).map(singleQuoted);
    // The names inside a rest parameter that has been spelt out.
    for (const [, name, type] of code.join().matchAll(/(?:\(|,)\s*(\w+)\??: (\w+)/g)) {
      const known = this.conversion.project.getChildByName([type]);
      if (parameters.some((parameter) => parameter.name === name)) continue;
      parameters.push({ name, comment: '', type: known?.name, fields: [] });
    }
    return { code, comment: commentOf(comment, signature), parameters };
  }

  #declarationOf(reflection: DeclarationReflection): ts.Declaration | undefined {
    if (reflection.kind !== ReflectionKind.Constructor)
      return this.conversion.symbolOf(reflection)?.declarations?.[0];
    const owner = this.#declarationOf(reflection.parent as DeclarationReflection);
    return owner && ts.isClassDeclaration(owner)
      ? owner.members.find(ts.isConstructorDeclaration)
      : undefined;
  }

  #sourceOf(reflection: DeclarationReflection): Entry['source'] {
    const declaration = this.#declarationOf(reflection);
    if (!declaration) return undefined;
    const source = declaration.getSourceFile();
    const file = relative(this.folder, source.fileName).split(sep).join('/');
    const { line } = source.getLineAndCharacterOfPosition(declaration.getStart());
    return file.startsWith('../') ? undefined : { file, line: line + 1 };
  }
}

/** A namespace's function may be written as a property, while an option that is a function is data. */
function signaturesOf(
  { kind, signatures, type }: DeclarationReflection,
  owner: DeclarationReflection | undefined,
): SignatureReflection[] | undefined {
  if (kind === ReflectionKind.TypeAlias || kind === ReflectionKind.Interface) return undefined;
  const opens = type?.type === 'reflection' && (!owner || owner.kind === ReflectionKind.Namespace);
  return signatures ?? (opens ? type.declaration.signatures : undefined);
}

/** The export that a type names. */
function targetOf(type: SomeType | undefined): DeclarationReflection | undefined {
  const target = type?.type === 'reference' ? type.reflection : undefined;
  return target?.isDeclaration() && target.parent?.isProject() ? target : undefined;
}

function idOf(reflection: Reflection): string {
  const names: string[] = [];
  for (let at = reflection; at.parent; at = at.parent) {
    if (at.isDeclaration() && at.kind !== ReflectionKind.TypeLiteral) names.unshift(at.name);
  }
  return names.join('.');
}

function commentOf(
  comment: Comment | undefined,
  { typeParameters = [] }: Partial<Pick<SignatureReflection, 'typeParameters'>> = {},
): string {
  const generics = typeParameters.map(
    ({ name, comment }) => comment && `\`${name}\`: ${markdown(comment.summary)}`,
  );
  const tags = (comment?.blockTags ?? [])
    .filter(({ tag }) => tag !== '@defaultValue')
    .map(({ tag, content }) => (TAG_LEADS[tag] ?? '') + markdown(content));
  return [markdown(comment?.summary ?? []), ...generics, ...tags].filter(Boolean).join('\n\n');
}

/** TypeDoc makes a code block of whatever has no backticks, be it a value or words such as "none". */
function defaultOf(parts: CommentDisplayPart[]): string {
  return markdown(parts).replace(/^```ts\n(.*)\n```$/s, (_, text: string) =>
    /^(?!true$|false$|Infinity$)[A-Za-z]+([ ,']|$)/.test(text) ? text : `\`${text}\``,
  );
}

function markdown(parts: CommentDisplayPart[]): string {
  const texts = parts.map((part) => {
    if (part.kind !== 'inline-tag') return part.text;
    const { target, text } = part;
    if (typeof target === 'string') return `[${text}](${target})`;
    const shown = /\s/.test(text) ? text : `\`${text}\``;
    return `[${shown}](<${LINK_SCHEME}${target instanceof Reflection ? idOf(target) : text}>)`;
  });
  return texts.join('').trim();
}
