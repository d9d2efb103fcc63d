import {
  foldInside,
  foldNodeProp,
  foldService,
  indentService,
  LanguageSupport,
  LRLanguage,
} from '@codemirror/language';
import { NodeProp } from '@lezer/common';
import { styleTags, tags } from '@lezer/highlight';
import { parser } from '../../language/lua/grammar/parser';
import { blockFold } from './folding';
import { indentation } from './indentation';

const highlighting = styleTags({
  'if then elseif else end for in while do repeat until return break goto': tags.controlKeyword,
  'local function Attribute': tags.definitionKeyword,
  'and or not': tags.operatorKeyword,
  'Operator Equals': tags.operator,
  Self: tags.self,
  'Nil Ellipsis': tags.null,
  BooleanLiteral: tags.bool,
  Number: tags.number,
  String: tags.string,
  LineComment: tags.lineComment,
  BlockComment: tags.blockComment,
  LabelName: tags.labelName,
  'CallExpression/VariableName FunctionDeclaration/VariableName LocalFunction/VariableDefinition':
    tags.function(tags.variableName),
  'CallExpression/MemberExpression/PropertyName FunctionDeclaration/MemberExpression/PropertyName MethodExpression/PropertyName':
    tags.function(tags.propertyName),
});

const language = LRLanguage.define({
  name: 'lua',
  parser: parser.configure({
    props: [
      highlighting,
      foldNodeProp.add({
        'Table ArgList': foldInside,
        BlockComment: ({ from, to }) => ({ from: from + 4, to: to - 2 }),
      }),
      NodeProp.closedBy.add({ 'function if do': ['end'], repeat: ['until'] }),
      NodeProp.openedBy.add({ end: ['function', 'if', 'do'], until: ['repeat'] }),
    ],
  }),
  languageData: {
    commentTokens: { line: '--', block: { open: '--[[', close: ']]' } },
    // One letter more puts the line back, since `end` was then the start of a name.
    indentOnInput: /^\s*((end|until|elseif)\w?|else[^\Wi]?|[)\]}])$/,
  },
});

export const lua = new LanguageSupport(language, [
  indentService.of(indentation),
  foldService.of(blockFold),
]);
