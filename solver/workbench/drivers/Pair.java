/** LeetCode supplies JavaFX's Pair, which a plain JDK lacks. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) {
        super(key, value);
    }
}
