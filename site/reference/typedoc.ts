import {
  Application,
  Converter,
  ReflectionKind,
  type Context,
  type DeclarationReflection,
  type ProjectReflection,
  type Reflection,
  type SignatureReflection,
} from 'typedoc';
import ts from 'typescript';
import { createProgram, unaliased } from './program';

/** What TypeDoc made of a module, and the way back from that to the source. */
export interface Conversion {
  project: ProjectReflection;
  checker: ts.TypeChecker;
  symbolOf(reflection: Reflection): ts.Symbol | undefined;
  nodeOf(signature: SignatureReflection): ts.SignatureDeclaration | undefined;
}

export async function convert(entry: string): Promise<Conversion> {
  const options = {
    excludeInternal: true,
    disableSources: true,
    readme: 'none',
    name: 'engine',
    sort: ['source-order' as const],
    logLevel: 'Error' as const,
  };
  const { converter } = await Application.bootstrap(options, []);
  const program = createProgram(entry);
  let whole: Context;
  converter.on(Converter.EVENT_BEGIN, (context) => void (whole = context));
  converter.on(Converter.EVENT_CREATE_DECLARATION, openNamespaceObject);
  const nodes = new Map<SignatureReflection, ts.SignatureDeclaration>();
  converter.on(Converter.EVENT_CREATE_SIGNATURE, (_context, signature, node) => {
    if (node && ts.isFunctionLike(node)) nodes.set(signature, node);
  });
  const sourceFile = program.getSourceFile(entry)!;
  return {
    project: converter.convert([{ displayName: 'engine', program, sourceFile }]),
    checker: program.getTypeChecker(),
    symbolOf: (reflection) => whole.getSymbolFromReflection(reflection),
    nodeOf: (signature) => nodes.get(signature),
  };
}

/** Makes an exported object of no named type, such as `colors`, a namespace of its properties. */
function openNamespaceObject(context: Context, reflection: DeclarationReflection): void {
  if (reflection.kind !== ReflectionKind.Variable || !reflection.parent?.isProject()) return;
  const { checker } = context;
  const type = checker.getTypeOfSymbol(context.getSymbolFromReflection(reflection)!);
  const { objectFlags } = type as ts.ObjectType;
  const unnamed = objectFlags & (ts.ObjectFlags.Anonymous | ts.ObjectFlags.Mapped);
  if (!(type.flags & ts.TypeFlags.Object) || !unnamed || type.getProperties().length === 0) return;

  reflection.kind = ReflectionKind.Namespace;
  for (const property of type.getProperties()) {
    const declaration = property.declarations?.[0];
    const value =
      declaration &&
      ts.isShorthandPropertyAssignment(declaration) &&
      ts.getJSDocCommentsAndTags(declaration).length === 0 &&
      checker.getShorthandAssignmentValueSymbol(declaration);
    const scope = context.withScope(reflection);
    if (value) context.converter.convertSymbol(scope, unaliased(checker, value), property);
    else context.converter.convertSymbol(scope, property);
  }
}
