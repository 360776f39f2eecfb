/** Reads the keys that `scripts/` asks for, by following types and arguments. Nothing is run. */
import ts from "typescript";
import { filesIn, PREFIX, UNKNOWN } from "./sources.ts";

/** They only put the prefix on what their callers give them. */
const WRAPPERS = /scripts\/(words|settings)\.ts$/;

function descendants(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

export class Scripts {
  readonly #checker: ts.TypeChecker;
  readonly #nodes: ts.Node[];

  constructor() {
    const files = filesIn("scripts", ".ts");
    // Foundry's types are slow to load, and no key comes from them.
    const program = ts.createProgram(files, {
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.Preserve,
      strict: true,
      types: [],
      noResolve: true,
    });
    this.#checker = program.getTypeChecker();
    this.#nodes = files.flatMap((file) => descendants(program.getSourceFile(file) as ts.Node));
  }

  keys(): string[] {
    const said = this.#callsOf("say").flatMap(({ arguments: [key] }) => this.#texts(key));
    return [...said, ...this.#wholeKeys(), ...this.#settingKeys()];
  }

  /** The texts that a type allows, or one field of it. It is one of the rules', unless a folder is given. */
  type(name: string, { field = "", folder = "generated/" } = {}): string[] {
    const alias = this.#declared(ts.isTypeAliasDeclaration, name, folder);
    const fields = descendants(alias).filter(
      (node) => ts.isPropertySignature(node) && node.name.getText() === field,
    );
    return (field ? fields : [alias]).flatMap((node) => this.#literals(node) ?? UNKNOWN);
  }

  /** The items of a constant list, or the keys of a constant object, under a folder. */
  constant(folder: string, name: string): string[] {
    const { initializer } = this.#declared(ts.isVariableDeclaration, name, folder);
    const value = descendants(initializer as ts.Node).find(
      (node) => ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node),
    );
    if (!value) return [UNKNOWN];
    if (ts.isArrayLiteralExpression(value)) return value.elements.flatMap((item) => this.#texts(item));
    const properties = this.#checker.getTypeAtLocation(value).getProperties();
    return properties.map((property) => property.name);
  }

  /** What `field` holds in each object under a folder that also has `sibling`. */
  fields(folder: string, field: string, sibling: string): string[] {
    return this.#nodes
      .filter(ts.isPropertyAssignment)
      .filter((node) => node.name.getText() === field && node.getSourceFile().fileName.includes(folder))
      .filter(({ parent }) => parent.properties.some(({ name }) => name?.getText() === sibling))
      .flatMap(({ initializer }) => this.#texts(initializer));
  }

  /** Those that Foundry localises for us. Asking whether a key exists does not use it. */
  #wholeKeys(): string[] {
    return this.#nodes
      .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node))
      .filter((node) => node.getText().startsWith(PREFIX, 1) && !WRAPPERS.test(node.getSourceFile().fileName))
      .filter(({ parent }) => !parent.getText().startsWith("game.i18n.has("))
      .flatMap((node) => this.#texts(node))
      .map((key) => key.slice(PREFIX.length));
  }

  #settingKeys(): string[] {
    return this.#callsOf("setting").flatMap((call) => {
      const [key, , choices, shown] = call.arguments;
      if (shown?.getText() === "false" || WRAPPERS.test(call.getSourceFile().fileName)) return [];
      const listed = choices && ts.isArrayLiteralExpression(choices) ? choices.elements : [choices];
      const parts = ["name", "hint", ...listed.flatMap((choice) => this.#texts(choice))];
      return this.#texts(key).flatMap((name) => parts.map((part) => `Settings.${name}.${part}`));
    });
  }

  /** Every text that an expression can come to. */
  #texts(node: ts.Expression | undefined): string[] {
    if (!node) return [];
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isConditionalExpression(node))
      return [node.whenTrue, node.whenFalse].flatMap((way) => this.#texts(way));
    if (ts.isTemplateExpression(node)) {
      return node.templateSpans.reduce(
        (starts, { expression, literal }) =>
          this.#texts(expression).flatMap((text) => starts.map((start) => start + text + literal.text)),
        [node.head.text],
      );
    }
    const origins = this.#origins(node);
    return (
      this.#literals(node) ??
      (origins.length > 0 ? origins.flatMap((origin) => this.#texts(origin)) : [UNKNOWN])
    );
  }

  #literals(node: ts.Node): string[] | undefined {
    const type = this.#checker.getTypeAtLocation(node);
    const members = type.isUnion() ? type.types : [type];
    return members.every((one) => one.isStringLiteral()) ? members.map(({ value }) => value) : undefined;
  }

  /** A variable's value, or all that is passed for a parameter. */
  #origins(node: ts.Expression): ts.Expression[] {
    const declared = this.#declarationOf(node);
    if (declared && ts.isVariableDeclaration(declared))
      return declared.initializer ? [declared.initializer] : [];
    if (!declared || !ts.isParameter(declared)) return [];
    const { parent, initializer } = declared;
    const owner = ts.isArrowFunction(parent) ? parent.parent : parent;
    return this.#callsOf(ts.getNameOfDeclaration(owner as ts.Declaration)?.getText())
      .filter(({ expression }) => this.#declarationOf(expression) === owner)
      .flatMap((call) => call.arguments[parent.parameters.indexOf(declared)] ?? initializer ?? []);
  }

  #declarationOf(node: ts.Node): ts.Declaration | undefined {
    const symbol = this.#checker.getSymbolAtLocation(node);
    const imported = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (imported ? this.#checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }

  #callsOf(name: string | undefined): ts.CallExpression[] {
    return this.#nodes
      .filter(ts.isCallExpression)
      .filter(({ expression }) => ts.isIdentifier(expression) && expression.text === name);
  }

  #declared<T extends ts.NamedDeclaration>(
    is: (node: ts.Node) => node is T,
    name: string,
    folder: string,
  ): T {
    const found = this.#nodes
      .filter(is)
      .find((node) => node.name?.getText() === name && node.getSourceFile().fileName.includes(folder));
    if (!found) throw new Error(`scripts/${folder} declares no ${name}. Is the module built?`);
    return found;
  }
}
