// Which functions a call reaches, from names, scopes, arguments and the types that the source states.
import type { Call, Value } from "./language.js";
import { type FunctionScope, isFunction, outwardFrom, type Scope } from "./outline.js";

/** The functions that a call may reach. Only a sure call is evidence of recursion, but any is a use. */
interface Targets {
  readonly functions: readonly FunctionScope[];
  readonly isSure: boolean;
}

/** On an object of unknown type, these are more likely the standard library's methods than the student's. */
const LIBRARY_METHODS = new Set(
  `add append clear close contains copy count equals extend get hashCode index insert isEmpty join length next offer peek
  poll pop popleft print println push put read remove reverse set size sort toString update write`.split(/\s+/),
);
/** Variables may be defined by each other in a circle. */
const MAX_INFERENCE_STEPS = 8;

/** The calls between the scopes of a whole program. */
export class CallGraph {
  private readonly functions = new Map<string, FunctionScope[]>();
  private readonly classes = new Map<string, Scope>();
  private readonly modules = new Set<string>();
  private readonly supertypeCache = new Map<string, Set<string>>();
  private readonly calls = new Map<Scope, Targets[]>();

  constructor(private readonly scopes: readonly Scope[]) {
    for (const scope of scopes) {
      if (scope.class?.name) this.classes.set(scope.class.name, scope);
      if (!scope.parent) this.modules.add(moduleOf(scope));
      if (!isFunction(scope)) continue;
      const name = scope.function.name.text;
      this.functions.set(name, [...(this.functions.get(name) ?? []), scope]);
    }
    for (const scope of scopes)
      this.calls.set(
        scope,
        scope.calls.map((call) => this.targetsOf(call, scope)),
      );
  }

  /** What the program can reach. If it has no start of its own, something else calls it, and all of it counts. */
  used(): Set<Scope> {
    const isStart = (scope: Scope): boolean =>
      scope.language.hasImplicitThis
        ? scope.function?.name.text === "main"
        : !scope.parent && this.calleesOf(scope, false).length > 0;
    if (!this.scopes.some(isStart)) return new Set(this.scopes);
    return this.reach(
      this.scopes.filter((scope) => isStart(scope) || !scope.function || scope.function.isCalledBack),
      false,
    );
  }

  /** Whether a function calls itself, directly or through others. */
  isRecursive(scope: Scope): boolean {
    return this.reach(this.calleesOf(scope, true), true).has(scope);
  }

  private calleesOf(scope: Scope, mustBeSure: boolean): Scope[] {
    return this.calls.get(scope)?.flatMap(({ functions, isSure }) => (isSure || !mustBeSure ? functions : [])) ?? [];
  }

  private reach(starts: readonly Scope[], mustBeSure: boolean): Set<Scope> {
    const reached = new Set(starts);
    for (const scope of reached) for (const callee of this.calleesOf(scope, mustBeSure)) reached.add(callee);
    return reached;
  }

  private targetsOf(call: Call, caller: Scope): Targets {
    const count = call.arguments?.length;
    const named = (this.functions.get(call.name) ?? []).filter(
      ({ function: { fewest, most } }) => count === undefined || (count >= fewest && count <= most),
    );
    if (named.length === 0) return { functions: [], isSure: false };
    const found = call.receiver
      ? this.onReceiver(call.receiver, named, caller)
      : this.inScope(call.name, named, caller);
    if (found) return this.chooseOverload(call, found, caller);
    const owners = new Set(named.map(ownerOf));
    const isOnlyMethod = owners.size === 1 && !owners.has(undefined) && !LIBRARY_METHODS.has(call.name);
    const isCalled = count !== undefined || caller.language.hasImplicitThis;
    return { functions: named, isSure: isOnlyMethod && isCalled && caller.hasBranch && call.receiver !== undefined };
  }

  /** What a bare name means: the innermost functions of that name, or else another file's. */
  private inScope(name: string, named: FunctionScope[], caller: Scope): FunctionScope[] | undefined {
    const { hasImplicitThis } = caller.language;
    for (const scope of outwardFrom(caller)) {
      if (scope.class && !hasImplicitThis && scope !== caller) continue;
      const type = scope.class?.name ?? scope.function?.extended;
      const members = type ? this.methodsOf(type, named) : [];
      const found = members.length > 0 ? members : named.filter(({ parent }) => parent === scope);
      if (found.length > 0 || (!hasImplicitThis && scope.variables.has(name))) return found;
    }
    const topLevel = named.filter(({ parent }) => !parent.parent);
    return topLevel.length > 0 || !hasImplicitThis ? topLevel : undefined;
  }

  /** Undefined if the receiver's type is not known. */
  private onReceiver(receiver: Value, named: FunctionScope[], caller: Scope): FunctionScope[] | undefined {
    if (receiver.kind === "super") {
      const supertypes = outwardFrom(caller).find((scope) => scope.class)?.class?.supertypes ?? [];
      return named.filter((method) =>
        supertypes.some((type) => this.typeAndSupertypes(type).has(ownerOf(method) ?? "")),
      );
    }
    const type = this.typeOf(receiver, caller, MAX_INFERENCE_STEPS);
    if (type === undefined) return undefined;
    const inModule = named.filter(({ parent }) => !parent.parent && moduleOf(parent) === type);
    const methods = this.methodsOf(type, named);
    if (methods.length > 0 || inModule.length > 0) return methods.length > 0 ? methods : inModule;
    // An extension may be of a library's supertype, and an unknown name may be a module under an alias.
    return named.some((scope) => scope.function.extended || !scope.parent.parent) ? undefined : [];
  }

  /** The methods that an object of a type may run: its own or inherited ones, and its subclasses'. */
  private methodsOf(type: string, named: FunctionScope[]): FunctionScope[] {
    const own = named.filter((method) => ownerOf(method) === type);
    const inherited = named.filter((method) => this.typeAndSupertypes(type).has(ownerOf(method) ?? ""));
    const overriding = named.filter(({ parent }) =>
      parent.class?.supertypes.some((base) => this.typeAndSupertypes(base).has(type)),
    );
    const isOurs = this.classes.has(type);
    return [...(own.length > 0 && !isOurs ? own : inherited), ...(isOurs ? overriding : [])];
  }

  private typeAndSupertypes(type: string): Set<string> {
    const known = this.supertypeCache.get(type);
    if (known) return known;
    const types = new Set([type]);
    for (const name of types) for (const base of this.classes.get(name)?.class?.supertypes ?? []) types.add(base);
    this.supertypeCache.set(type, types);
    return types;
  }

  /** Of several that fit, those whose parameters' types match best. A tie is no evidence that the caller is meant. */
  private chooseOverload(call: Call, found: FunctionScope[], caller: Scope): Targets {
    const types = call.arguments?.map((value) => this.typeOf(value, caller, MAX_INFERENCE_STEPS)) ?? [];
    const scores = found.map(
      ({ function: { parameters } }) =>
        parameters.filter(({ value }, index) => value.kind === "type" && value.name === types[index]).length,
    );
    const top = Math.max(...scores);
    const best = found.filter((_, index) => scores[index] === top);
    const hasOtherOverload =
      caller.language.hasImplicitThis && best.some((other) => other !== caller && other.parent === caller.parent);
    const isLibrarys = LIBRARY_METHODS.has(call.name) && top === 0 && types.length > 0;
    const canEnd = caller.hasBranch || !best.includes(caller as FunctionScope);
    return {
      functions: hasOtherOverload ? best.filter((other) => other !== caller) : best,
      isSure: !isLibrarys && canEnd,
    };
  }

  private typeOf(value: Value, scope: Scope, steps: number): string | undefined {
    if (steps === 0) return undefined;
    switch (value.kind) {
      case "type":
        return value.name;
      case "self":
        return outwardFrom(scope)
          .map((outer) => outer.function?.extended ?? outer.class?.name)
          .find(Boolean);
      case "element":
        return this.typeOf(value.of, scope, steps - 1)?.replace(/\[\]$/, "");
      case "name": {
        const home = outwardFrom(scope).find(({ variables }) => variables.has(value.name));
        if (home) return this.typeIn(home, value.name, steps);
        return /^\p{Lu}/u.test(value.name) || !scope.language.hasImplicitThis ? value.name : undefined;
      }
      case "member": {
        const owner = this.typeOf(value.of, scope, steps - 1);
        const home = this.classes.get(owner ?? "");
        return home
          ? this.typeIn(home, value.name, steps)
          : owner && !this.modules.has(owner)
            ? `${owner}.${value.name}`
            : undefined;
      }
      default:
        return undefined;
    }
  }

  private typeIn(home: Scope, name: string, steps: number): string | undefined {
    const value = home.variables.get(name);
    // Python's `self.parent = parent` names a parameter of the method, which the class's scope does not have.
    if (!value || (home.class && value.kind === "name")) return undefined;
    return this.typeOf(value, home, steps - 1);
  }
}

const ownerOf = (scope: FunctionScope): string | undefined => scope.function.extended ?? scope.parent.class?.name;
const moduleOf = ({ path }: Scope): string => path.slice(path.lastIndexOf("/") + 1, path.lastIndexOf("."));
