//! Reading JSON with little code.
//!
//! A derived `Deserialize` can read a struct from a list and a field's name from bytes or a number, and each
//! deserialiser that it meets gets its own copy of all that. With `serde_json` and serde's buffer for tagged
//! enums, those copies would be half of what a player downloads. Here every type meets one deserialiser, which
//! offers it only the form that it is written in, and the linker drops the rest.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    DeserializeOwned, DeserializeSeed, EnumAccess, Error as _, Expected, IntoDeserializer, MapAccess,
    SeqAccess, Unexpected, VariantAccess, Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::{Error, Result};
pub(crate) use serde_json_borrow::Value as Tree;

/// Where this is an object's first name, `serde_json::Value` reads the text under it in place of the object.
/// Writing sorts it to the front, so what had been read and stored could not be read again.
const RESERVED: &str = "$serde_json::private::RawValue";

/// Like [`serde_json::from_str`].
///
/// # Errors
/// If the text is not JSON, or not of that type.
pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T> {
    T::deserialize(Node(&serde_json::from_str(text)?))
}

/// Declares an enum whose JSON is an object that names its variant under `type`.
macro_rules! tagged {
    ($(#[$meta:meta])* pub enum $name:ident $variants:tt) => {
        $(#[$meta])*
        #[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
        pub enum $name $variants

        const _: () = {
            use serde::de::value::EnumAccessDeserializer;
            use serde::de::{Deserialize, Deserializer, Error};
            use $crate::json::{Tree, Variant};

            type Declared = $name;

            #[derive(serde::Deserialize)]
            #[serde(remote = "Declared", rename_all = "kebab-case", rename_all_fields = "camelCase")]
            enum Twin $variants

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Variant::tagged(&Tree::deserialize(deserializer)?)
                        .and_then(|variant| Twin::deserialize(EnumAccessDeserializer::new(variant)))
                        .map_err(Error::custom)
                }
            }
        };
    };
}

pub(crate) use tagged;

#[derive(Clone, Copy)]
pub(crate) struct Node<'a>(&'a Tree<'a>);

impl<'a> Node<'a> {
    fn is_not(self, expected: &dyn Expected) -> Error {
        let found = match self.0 {
            Tree::Null => Unexpected::Unit,
            Tree::Bool(value) => Unexpected::Bool(*value),
            Tree::Number(_) => Unexpected::Other("number"),
            Tree::Str(text) => Unexpected::Str(text),
            Tree::Array(_) => Unexpected::Seq,
            Tree::Object(_) => Unexpected::Map,
        };
        Error::invalid_type(found, expected)
    }

    fn text(self, expected: &dyn Expected) -> Result<&'a str> {
        self.0.as_str().ok_or_else(|| self.is_not(expected))
    }

    fn items(self, expected: &dyn Expected) -> Result<impl SeqAccess<'a, Error = Error> + use<'a>> {
        let items = self.0.as_array().ok_or_else(|| self.is_not(expected))?;
        Ok(SeqDeserializer::new(items.iter().map(Node)))
    }

    fn fields(self, expected: &dyn Expected) -> Result<impl MapAccess<'a, Error = Error> + use<'a>> {
        let fields = self.0.as_object().ok_or_else(|| self.is_not(expected))?;
        Ok(MapDeserializer::new(fields.iter().map(|(name, value)| (Name(name), Node(value)))))
    }
}

impl<'a> IntoDeserializer<'a, Error> for Node<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Node<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Tree::Null => visitor.visit_unit(),
            Tree::Bool(value) => visitor.visit_bool(*value),
            Tree::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Tree::Str(_) => self.deserialize_str(visitor),
            Tree::Array(_) => self.deserialize_seq(visitor),
            Tree::Object(fields) if fields.contains_key(RESERVED) => Err(Error::custom("a name is reserved")),
            Tree::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let text = self.text(&visitor)?;
        visitor.visit_borrowed_str(text)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let items = self.items(&visitor)?;
        visitor.visit_seq(items)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let fields = self.fields(&visitor)?;
        visitor.visit_map(fields)
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        let variant = Variant::named(self, &visitor)?;
        visitor.visit_enum(variant)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier
    }
}

/// The name of a field or of a variant.
struct Name<'a>(&'a str);

impl<'a> IntoDeserializer<'a, Error> for Name<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Name<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_borrowed_str(self.0)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// One variant of an enum, with what it holds.
pub(crate) struct Variant<'a> {
    name: &'a str,
    content: Node<'a>,
}

impl<'a> Variant<'a> {
    /// `{ "type": name, ...fields }`
    pub(crate) fn tagged(tree: &'a Tree<'a>) -> Result<Self> {
        let content = Node(tree);
        let fields = tree.as_object().ok_or_else(|| content.is_not(&"an object with a type"))?;
        let tag = fields.get("type").ok_or_else(|| Error::missing_field("type"))?;
        Ok(Self { name: Node(tag).text(&"the name of a type")?, content })
    }

    /// `name`, or `{ name: content }`
    fn named(node: Node<'a>, expected: &dyn Expected) -> Result<Self> {
        let only =
            node.0.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.iter().next());
        match only {
            Some((name, content)) => Ok(Self { name, content: Node(content) }),
            None => Ok(Self { name: node.text(expected)?, content: Node(&Tree::Null) }),
        }
    }
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Error;
    type Variant = Node<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Node<'a>)> {
        Ok((seed.deserialize(Name(self.name))?, self.content))
    }
}

impl<'a> VariantAccess<'a> for Node<'a> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }
}
