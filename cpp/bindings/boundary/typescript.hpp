#pragma once

#include <boost/pfr/core_name.hpp>
#include <magic_enum/magic_enum.hpp>
#include <string>

#include "boundary/images.hpp"

// The TypeScript twin of codec.hpp: for each C++ type, its declaration and the code that writes and reads it.
// Field names come from Boost.PFR and enumerators from magic_enum, so nothing is listed a second time.

namespace polyreg::bindings::typescript {

// Prints a declaration unless it has been printed.
void declare(const std::string& code);
// `normalEquations` is 'normal-equations'.
std::string quotedName(std::string_view name);
std::string withoutNamespace(std::string_view name);
std::string joined(const std::vector<std::string>& parts, const std::string& separator);
std::vector<std::string> parameterNames(const std::string& call, const std::string& list, std::size_t count);

template <class T>
struct Twin;

// The name of the type, a statement that writes `value`, and an expression that reads one.
template <class T>
std::string typeOf() {
  return Twin<T>::type();
}
template <class T>
std::string writing(const std::string& value) {
  return Twin<T>::write(value);
}
template <class T>
std::string reading() {
  return Twin<T>::read();
}

template <class T>
std::string nameOf() {
  const std::string_view signature = __PRETTY_FUNCTION__;  // ends with "[T = polyreg::Name]"
  return withoutNamespace(signature.substr(0, signature.size() - 1));
}

template <class T>
inline constexpr bool isOptional = false;
template <class T>
inline constexpr bool isOptional<std::optional<T>> = true;

template <class T>
struct Twin {
  template <class Describe>
  static std::vector<std::string> eachField(const Describe& describe) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return std::vector<std::string>{describe.template operator()<boost::pfr::tuple_element_t<Index, T>>(
          std::string(boost::pfr::get_name<Index, T>()))...};
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
  }

  static std::string type() {
    const auto fields = eachField([]<class Field>(const std::string& name) {
      return "  " + name + (isOptional<Field> ? "?: " : ": ") + typeOf<Field>() + ";\n";
    });
    declare("export interface " + nameOf<T>() + " {\n" + joined(fields, "") + "}");
    return nameOf<T>();
  }
  static std::string write(const std::string& value) {
    const auto fields =
        eachField([]<class Field>(const std::string& name) { return "  " + writing<Field>("value." + name) + ";\n"; });
    declare("function write" + type() + "(value: " + type() + "): void {\n" + joined(fields, "") + "}");
    return "write" + type() + "(" + value + ")";
  }
  static std::string read() {
    const auto fields =
        eachField([]<class Field>(const std::string& name) { return "    " + name + ": " + reading<Field>() + ",\n"; });
    declare("function read" + type() + "(): " + type() + " {\n  return {\n" + joined(fields, "") + "  };\n}");
    return "read" + type() + "()";
  }
};

template <class T>
  requires std::is_arithmetic_v<T>
struct Twin<T> {
  static std::string type() { return std::is_same_v<T, bool> ? "boolean" : "number"; }
  static std::string write(const std::string& value) { return "mailbox.write(" + value + ")"; }
  static std::string read() { return std::is_same_v<T, bool> ? "mailbox.read() === 1" : "mailbox.read()"; }
};

template <class T>
  requires std::is_enum_v<T>
struct Twin<T> {
  static std::string list() {
    std::vector<std::string> names;
    for (const std::string_view name : magic_enum::enum_names<T>()) names.push_back(quotedName(name));
    static_assert(magic_enum::enum_integer(magic_enum::enum_values<T>().back()) + 1 == magic_enum::enum_count<T>());
    std::string list = nameOf<T>() + "Names";
    list[0] = static_cast<char>(std::tolower(list[0]));
    declare("export const " + list + " = [" + joined(names, ", ") + "] as const;\nexport type " + nameOf<T>() +
            " = (typeof " + list + ")[number];");
    return list;
  }
  static std::string type() { return list(), nameOf<T>(); }
  static std::string write(const std::string& value) { return "mailbox.writeChoice(" + value + ", " + list() + ")"; }
  static std::string read() { return list() + "[mailbox.read()]"; }
};

template <class T>
struct Twin<std::vector<T>> {
  static std::string type() { return typeOf<T>() + "[]"; }
  static std::string write(const std::string& value) {
    if (std::is_arithmetic_v<T>) return "mailbox.writeNumbers(" + value + ")";
    return "mailbox.writeList(" + value + ", (item) => " + writing<T>("item") + ")";
  }
  static std::string read() {
    return std::is_arithmetic_v<T> ? "mailbox.readNumbers()" : "mailbox.readList(() => " + reading<T>() + ")";
  }
};

template <class T>
struct Twin<std::optional<T>> {
  static std::string type() { return typeOf<T>() + " | undefined"; }
  static std::string write(const std::string& value) {
    return "if (mailbox.writePresence(" + value + ")) " + writing<T>(value);
  }
  static std::string read() { return "mailbox.read() === 1 ? " + reading<T>() + " : undefined"; }
};

// Each struct of a variant gains a field that says which it is, from its static `kind`.
template <class... Kinds>
struct Twin<std::variant<Kinds...>> {
  static std::string type() {
    return "(" + joined({"({ kind: " + quotedName(Kinds::kind) + " } & " + typeOf<Kinds>() + ")" ...}, " | ") + ")";
  }
  static std::string write(const std::string& value) {
    const std::string kinds = joined({quotedName(Kinds::kind)...}, ", ");
    const std::string cases =
        joined({"if (" + value + ".kind === " + quotedName(Kinds::kind) + ") " + writing<Kinds>(value) + ";" ...}, " ");
    return "{ mailbox.writeChoice(" + value + ".kind, [" + kinds + "]); " + cases + " }";
  }
  static std::string read() {
    const std::string readers =
        joined({"() => ({ kind: " + quotedName(Kinds::kind) + " as const, ..." + reading<Kinds>() + " })" ...}, ", ");
    return "[" + readers + "][mailbox.read()]()";
  }
};

template <Resident T>
struct Twin<T> {
  static std::string type() { return "Resident<'" + nameOf<T>() + "'>"; }
  static std::string write(const std::string& value) { return "mailbox.lendResident(" + value + ")"; }
  static std::string read() { return "mailbox.readNumbers()"; }
};

template <class T>
struct Twin<Written<T>> : Twin<T> {};

template <>
struct Twin<Terms> : Twin<TermList> {};

template <>
struct Twin<Table> {
  static std::string type() { return "Table"; }
  static std::string write(const std::string& value) {
    return "mailbox.lend(" + value + ");\n  " + writing<Shape>(value + ".shape");
  }
};

template <>
struct Twin<Sink> {
  static std::string type() { return "readonly Float64Array[]"; }
  static std::string write(const std::string& value) { return "mailbox.lend(" + value + ")"; }
};

template <class Result, class... Parameters>
void call(const std::string& name, const std::string& parameters, const std::string& file, Result (*)(Parameters...)) {
  const std::vector<std::string> names = parameterNames(name, parameters, sizeof...(Parameters));
  [[maybe_unused]] std::size_t next = 0;
  const std::string signature = joined({names[next++] + ": " + typeOf<std::remove_cvref_t<Parameters>>()...}, ", ");
  next = 0;
  std::string body = "  const core = mailbox.open(parts." + file.substr(0, file.find('.')) + ");\n";
  body += joined({"  " + writing<std::remove_cvref_t<Parameters>>(names[next++]) + ";\n" ...}, "");
  body += "  mailbox.send(core." + name + ");\n";
  std::string result = "void";
  if constexpr (!std::is_void_v<Result>) {
    result = typeOf<Result>();
    body += "  return " + reading<Result>() + ";\n";
  }
  declare("export function " + name + "(" + signature + "): " + result + " {\n" + body + "}");
}

template <class T>
void listPlaces(std::vector<std::string>& places) {
  Twin<T>::eachField([&]<class Field>(const std::string& name) {
    if constexpr (std::is_same_v<Field, double>) {
      // The serial number comes first.
      places.push_back(name + ": " + std::to_string(places.size() + 1));
    } else {
      listPlaces<Field>(places);
    }
    return name;
  });
}

template <class T>
void header(const std::string& name) {
  std::vector<std::string> places;
  listPlaces<T>(places);
  places.push_back("end: " + std::to_string(places.size() + 1));
  declare("export const " + name + " = { " + joined(places, ", ") + " } as const;");
}

inline void constant(const std::string& name, int value) {
  declare("export const " + name + " = " + std::to_string(value) + ";");
}

}  // namespace polyreg::bindings::typescript
