// `memory[address]`, as the slot of a Python type. Calling a method that is written in Python takes
// three times as long as all of PyBoy's read. It uses Python's stable ABI, and so needs no headers.

struct Object;

// What follows the head of an instance.
struct Reader {
    long (*as_long)(Object*, int* overflow);
    Object* (*from_long)(long);
    Object* (*call)(Object* function, ...);
    Object *int_type, *read_anything;
    const unsigned char* wram;
    const int* bank_base;
};

extern "C" Object* read_item(char* self, Object* key) {
    const Reader& reader = *reinterpret_cast<Reader*>(self + HEAD_SIZE);
    // A head ends with the object's type.
    if (reinterpret_cast<Object**>(reinterpret_cast<char*>(key) + HEAD_SIZE)[-1] == reader.int_type) {
        int overflow;
        const long address = reader.as_long(key, &overflow);
        if (0xC000 <= address && address < 0xE000)
            return reader.from_long(reader.wram[address - 0xC000 + (address < 0xD000 ? 0 : *reader.bank_base)]);
    }
    return reader.call(reader.read_anything, key, nullptr);
}
