/** Calls a method of Solution with the rows of a JSON array. The method's name is the argument. */
class Caller {
    public static void main(String[] arguments) throws Throwable {
        // The site ignores what a solution prints, so that goes to standard error.
        java.io.PrintStream answer = System.out;
        System.setOut(System.err);
        String text = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine();
        String[] rows = text.substring(2, text.length() - 2).split("\",\"");
        Class<?> solution = Class.forName("Solution");
        java.lang.reflect.Method method = solution.getDeclaredMethod(arguments[0], String[].class);
        try {
            answer.println(method.invoke(solution.getDeclaredConstructor().newInstance(), (Object) rows));
        } catch (java.lang.reflect.InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }
}
