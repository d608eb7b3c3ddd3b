<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Keymaze</name>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>换一个(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>答案(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>地图(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Cases</source>
        <translation>用例(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <translation>深色背景(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Goal:</source>
        <translation>目标(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Jewels:</source>
        <translation>宝石(&amp;J)：</translation>
    </message>
    <message>
        <source>&amp;Judge:</source>
        <translation>题目(&amp;J)：</translation>
    </message>
    <message>
        <source>&amp;Keep It</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>钥匙(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Memory limit:</source>
        <translation>内存限制(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Only case {case}</source>
        <translation>只导出用例 {case}(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open in the editor</source>
        <translation>在编辑器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>程序(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>再次运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>种子(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop long searches</source>
        <translation>停止耗时的搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Targets:</source>
        <translation>目标点(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Time limit:</source>
        <translation>时间限制(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Walkers:</source>
        <translation>行走者(&amp;W)：</translation>
    </message>
    <message>
        <source>(blank line)</source>
        <translation>（空行）</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>1 tile</source>
        <translation>1 个图块</translation>
    </message>
    <message>
        <source>&lt;- this puzzle</source>
        <translation>&lt;- 本题</translation>
    </message>
    <message>
        <source>A board has 1 to {most} rows and columns.</source>
        <translation>地图的行数和列数应在 1 到 {most} 之间。</translation>
    </message>
    <message>
        <source>A board of {rows} x {columns} has room for at most {most} keys that are all needed.</source>
        <translation>{rows} x {columns} 的地图最多容得下 {most} 把全都必需的钥匙。</translation>
    </message>
    <message>
        <source>A board of {rows} x {columns} has too few cells for these items.</source>
        <translation>{rows} x {columns} 的地图格子太少，放不下这些物品。</translation>
    </message>
    <message>
        <source>A corridor that is walked both ways has = or &quot; in place of an arrow.</source>
        <translation>来回都走过的通道用 = 或 &quot; 代替箭头。</translation>
    </message>
    <message>
        <source>A file of {format} holds one case.</source>
        <translation>{format} 的文件只有一个用例。</translation>
    </message>
    <message>
        <source>A file, folder or zip of inputs to try first</source>
        <translation>优先测试的输入：文件、文件夹或 zip</translation>
    </message>
    <message>
        <source>A key is never used up</source>
        <translation>钥匙不会用掉</translation>
    </message>
    <message>
        <source>A large maze</source>
        <translation>大迷宫</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>A number is the fewest steps to that state. Amber cells are in the queue.</source>
        <translation>数字是到达该状态的最少步数。黄色格子还在队列中。</translation>
    </message>
    <message>
        <source>A puzzle has at most {most} walkers.</source>
        <translation>一个谜题最多有 {most} 个行走者。</translation>
    </message>
    <message>
        <source>A route that picks up nothing is as good.</source>
        <translation>什么都不拿的路线也一样好。</translation>
    </message>
    <message>
        <source>A source file, or a command that runs your program</source>
        <translation>源文件，或运行你的程序的命令</translation>
    </message>
    <message>
        <source>A state is a cell and what is held there. Each set of items has its own board, and a pickup leads from one board to another.</source>
        <translation>一个状态由格子和持有的物品组成。每个物品集合各有一张地图，拾取物品就会从一张地图进入另一张。</translation>
    </message>
    <message>
        <source>A step goes one cell up, down, left or right, and never onto a wall.</source>
        <translation>每一步向上、下、左或右走一格，不能走到墙上。</translation>
    </message>
    <message>
        <source>A step goes up, down, left or right, onto anything but a wall or a door whose key is not held.</source>
        <translation>每一步可向上、下、左、右走一格，但不能走进墙，也不能走进还没有钥匙的门。</translation>
    </message>
    <message>
        <source>A walk can hold at least {count:,} of the {all:,} key sets.</source>
        <translation>{all:,} 个钥匙集合中，至少有 {count:,} 个可能出现。</translation>
    </message>
    <message>
        <source>A walk can hold {count:,} of the {all:,} key sets.</source>
        <translation>{all:,} 个钥匙集合中，有 {count:,} 个可能出现。</translation>
    </message>
    <message>
        <source>A* over cells</source>
        <translation>格子上的 A*</translation>
    </message>
    <message>
        <source>About Keymaze</source>
        <translation>关于 Keymaze</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add Case</source>
        <translation>添加用例</translation>
    </message>
    <message>
        <source>Add a Border of Walls</source>
        <translation>加一圈围墙</translation>
    </message>
    <message>
        <source>Advance by</source>
        <translation>每次前进</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All keys, then an exit</source>
        <translation>集齐钥匙后到出口</translation>
    </message>
    <message>
        <source>All keys, then back</source>
        <translation>集齐钥匙后返回</translation>
    </message>
    <message>
        <source>All targets, then an exit</source>
        <translation>访问目标点后到出口</translation>
    </message>
    <message>
        <source>All targets, then back</source>
        <translation>访问目标点后返回</translation>
    </message>
    <message>
        <source>All {cases} cases were answered rightly (boards: up to {rows} x {columns}; {items}).</source>
        <translation>{cases} 个用例全部答对（地图最大 {rows} x {columns}；{items}）。</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+单击</translation>
    </message>
    <message>
        <source>Always going to the nearest pickup loses nothing.</source>
        <translation>总是去拿最近的物品，没有任何损失。</translation>
    </message>
    <message>
        <source>Always going to the nearest pickup scores as much as the best route.</source>
        <translation>总是去拿最近的物品，也能得到最高分。</translation>
    </message>
    <message>
        <source>Always going to the nearest pickup scores {score}, which is {loss:.1%} less than the best.</source>
        <translation>总是去拿最近的物品，得分是 {score}，比最高得分少 {loss:.1%}。</translation>
    </message>
    <message>
        <source>Always going to the nearest pickup takes {steps}, which is {loss:.1%} more than the fewest.</source>
        <translation>总是去拿最近的物品需要 {steps}，比最少步数多 {loss:.1%}。</translation>
    </message>
    <message>
        <source>An editor and exact solver for grid mazes with keys, doors and jewels.</source>
        <translation>带钥匙、门和宝石的网格迷宫的编辑器与精确求解器。</translation>
    </message>
    <message>
        <source>An entry is the fewest steps that take a set and end on one of its jewels. It is the least of the entries of the set without that jewel, each plus one distance.</source>
        <translation>表中每一项是取完一个集合、并停在其中某颗宝石上的最少步数：去掉这颗宝石后的集合的各项，分别加上一段距离，再取最小值。</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>动画 (GIF)</translation>
    </message>
    <message>
        <source>Another program has changed it since it was opened, and those changes would be lost.</source>
        <translation>文件打开之后被其他程序修改过，那些修改将会丢失。</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>其他程序修改了 {name}。</translation>
    </message>
    <message>
        <source>Another program has it open; close it there and try again</source>
        <translation>文件正被其他程序占用，请先在那里关闭再重试</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answers (JSON)</source>
        <translation>答案 (JSON)</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Any one of {choice} will do.</source>
        <translation>{choice} 中任意一把都可以。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>方向键、Home、End、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Arrows, WASD, or a click</source>
        <translation>方向键、WASD 或单击</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Back at the start</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Back over visited cells</source>
        <translation>走回访问过的格子</translation>
    </message>
    <message>
        <source>Bad index</source>
        <translation>下标越界</translation>
    </message>
    <message>
        <source>Best route so far, not proved</source>
        <translation>目前最好的路线，尚未证明最优</translation>
    </message>
    <message>
        <source>Best route: {summary}</source>
        <translation>最优路线：{summary}</translation>
    </message>
    <message>
        <source>Best score against the step limit</source>
        <translation>最高得分随步数限制的变化</translation>
    </message>
    <message>
        <source>Best score against the step limit ({count} of {total} scores):</source>
        <translation>最高得分随步数限制的变化（共 {total} 种得分，列出 {count} 种）：</translation>
    </message>
    <message>
        <source>Best score against the step limit:</source>
        <translation>最高得分随步数限制的变化：</translation>
    </message>
    <message>
        <source>Blocked: {reason}.</source>
        <translation>走不通：{reason}。</translation>
    </message>
    <message>
        <source>Blocks the way</source>
        <translation>挡住去路</translation>
    </message>
    <message>
        <source>Blocks the way, or where the steps run out</source>
        <translation>挡路的门，或步数用完之处</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Boards not shown: {count:,} · with states in the queue: {busy:,}</source>
        <translation>未显示的地图：{count:,} · 其中仍有状态在队列中：{busy:,}</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>By what a walk loses that always goes to the nearest pickup</source>
        <translation>按“总是去拿最近的物品”这种走法的损失来衡量</translation>
    </message>
    <message>
        <source>C&amp;olumns:</source>
        <translation>列数(&amp;O)：</translation>
    </message>
    <message>
        <source>Can be reached</source>
        <translation>可以到达</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Caption with the &amp;answer</source>
        <translation>以答案为标题(&amp;A)</translation>
    </message>
    <message>
        <source>Cas&amp;es:</source>
        <translation>用例数(&amp;E)：</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Case {case}</source>
        <translation>用例 {case}</translation>
    </message>
    <message>
        <source>Case {number}</source>
        <translation>用例 {number}</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Cases that catch common mistakes</source>
        <translation>能查出常见错误的用例</translation>
    </message>
    <message>
        <source>Change a jewel&apos;s value</source>
        <translation>修改宝石的价值</translation>
    </message>
    <message>
        <source>Change walker</source>
        <translation>切换行走者</translation>
    </message>
    <message>
        <source>Check the judge, and press Run.</source>
        <translation>确认题目无误后，点击“运行”。</translation>
    </message>
    <message>
        <source>Choose the tests</source>
        <translation>选择测试数据</translation>
    </message>
    <message>
        <source>Choose your program</source>
        <translation>选择你的程序</translation>
    </message>
    <message>
        <source>Choose your source file, or give the command that runs your program.</source>
        <translation>请选择源文件，或给出运行你的程序的命令。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Click it</source>
        <translation>单击它</translation>
    </message>
    <message>
        <source>Click to change the value</source>
        <translation>点击修改价值</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Collect all keys</source>
        <translation>集齐钥匙</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy &amp;input</source>
        <translation>复制输入(&amp;I)</translation>
    </message>
    <message>
        <source>Copy Moves</source>
        <translation>复制走法</translation>
    </message>
    <message>
        <source>Copy a sample from the judge&apos;s page first, and then paste it here.</source>
        <translation>请先从题目页面复制样例，再粘贴到这里。</translation>
    </message>
    <message>
        <source>Copy as Image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>复制走法</translation>
    </message>
    <message>
        <source>Copy the route as U, D, L and R</source>
        <translation>把路线复制为 U、D、L、R</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>裁剪到选区</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete Case</source>
        <translation>删除用例</translation>
    </message>
    <message>
        <source>Discard what you typed?</source>
        <translation>要放弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Distance {distance}</source>
        <translation>距离 {distance}</translation>
    </message>
    <message>
        <source>Distance {distance} leaves the queue, and adds {count:,} at distance {next}.</source>
        <translation>距离为 {distance} 的状态全部出队，{count:,} 个距离为 {next} 的状态入队。</translation>
    </message>
    <message>
        <source>Distance {distance} leaves the queue, and leads nowhere new.</source>
        <translation>距离为 {distance} 的状态全部出队，没有产生新状态。</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离表</translation>
    </message>
    <message>
        <source>Distances, then sets</source>
        <translation>先求距离，再枚举集合</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and every way to key {key} passes a locked door.</source>
        <translation>门 {door} 挡住了去路，而通往钥匙 {key} 的每条路都要经过打不开的门。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is behind door {others}.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 在门 {others} 后面。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is behind doors {others}.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 在门 {others} 后面。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is behind its own door.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 就锁在这扇门后面。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is walled in.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 被墙围住了。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and there is no key {key} on the board.</source>
        <translation>门 {door} 挡住了去路，而地图上没有钥匙 {key}。</translation>
    </message>
    <message>
        <source>Door, opened by the key with its letter</source>
        <translation>门，用相同字母的钥匙打开</translation>
    </message>
    <message>
        <source>Door, or a jewel where the format writes them so</source>
        <translation>门（用大写字母表示宝石的格式中为宝石）</translation>
    </message>
    <message>
        <source>Doors, keys and jewels</source>
        <translation>门、钥匙和宝石</translation>
    </message>
    <message>
        <source>Draft: {fault}</source>
        <translation>草稿：{fault}</translation>
    </message>
    <message>
        <source>Drag it with the brush</source>
        <translation>用画笔拖动它</translation>
    </message>
    <message>
        <source>Drag the grip at an edge</source>
        <translation>拖动边上的手柄</translation>
    </message>
    <message>
        <source>Draw Your Own</source>
        <translation>自己画一个</translation>
    </message>
    <message>
        <source>Draw and change the puzzle</source>
        <translation>绘制和修改谜题</translation>
    </message>
    <message>
        <source>Draw on from the cursor</source>
        <translation>从光标处接着画</translation>
    </message>
    <message>
        <source>Drawing (PDF)</source>
        <translation>矢量图 (PDF)</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>矢量图 (SVG)</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>正在绘制图片…</translation>
    </message>
    <message>
        <source>Drop it here, choose it, or paste the code: C, C++, Java or Python.</source>
        <translation>把文件拖到这里、选择文件，或直接粘贴代码：支持 C、C++、Java 和 Python。</translation>
    </message>
    <message>
        <source>Duplicate Case</source>
        <translation>复制用例</translation>
    </message>
    <message>
        <source>Each of these cases is answered rightly alone. Something is left over from one case to the next: an array, a queue, or input not yet read.</source>
        <translation>这些用例单独运行都能答对。有东西从上一个用例残留了下来：数组、队列，或者没读完的输入。</translation>
    </message>
    <message>
        <source>Each state remembers the one that it came from, so the route is followed back from the goal.</source>
        <translation>每个状态都记着自己的前驱，所以可以从终点倒推出路线。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Every case on paper, with the answers on pages of their own.</source>
        <translation>把所有用例排在纸上，答案另起一页。</translation>
    </message>
    <message>
        <source>Every move is legal, but the goal is not met at the end.</source>
        <translation>每一步都合法，但走完后没有达成目标。</translation>
    </message>
    <message>
        <source>Every puzzle</source>
        <translation>通用规则</translation>
    </message>
    <message>
        <source>Every run was too short to measure.</source>
        <translation>每次运行都太快，无法测量。</translation>
    </message>
    <message>
        <source>Exactly t steps is too late</source>
        <translation>恰好 t 步就太迟了</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望输出</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the Search</source>
        <translation>导出搜索过程</translation>
    </message>
    <message>
        <source>Export the best route so far, marked as not proved</source>
        <translation>导出目前最好的路线，并标明尚未证明</translation>
    </message>
    <message>
        <source>Exported {name}</source>
        <translation>已导出 {name}</translation>
    </message>
    <message>
        <source>Exported {name} to {folder}</source>
        <translation>已将 {name} 导出到 {folder}</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>正在导出 {name}…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>出错的输入</translation>
    </message>
    <message>
        <source>Faster, slower</source>
        <translation>加快、减慢</translation>
    </message>
    <message>
        <source>Fewest steps that take a set and end on…</source>
        <translation>取完集合并停在各处的最少步数</translation>
    </message>
    <message>
        <source>File &gt; Export can save the worksheet as a PDF.</source>
        <translation>可以用“文件 &gt; 导出”把练习卷保存为 PDF。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>实心矩形</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Flood {number} of {count}</source>
        <translation>第 {number} 次广搜，共 {count} 次</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Floor, wall, start, exit, jewel</source>
        <translation>空地、墙、起点、出口、宝石</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>For a blog, slides or a chat.</source>
        <translation>适合博客、幻灯片或聊天。</translation>
    </message>
    <message>
        <source>For one run. Automatic follows the judge and the language, with a margin.</source>
        <translation>针对单次运行。“自动”按原题和语言确定，并留有余量。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Four walkers who share their keys</source>
        <translation>共用钥匙的四个行走者</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Go &amp;past the judge&apos;s bounds</source>
        <translation>允许超出原题范围(&amp;P)</translation>
    </message>
    <message>
        <source>Go back to the start (Home)</source>
        <translation>回到起点 (Home)</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>向下走。</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>向左走。</translation>
    </message>
    <message>
        <source>Go right.</source>
        <translation>向右走。</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>转到地图</translation>
    </message>
    <message>
        <source>Go to the Cases</source>
        <translation>转到用例</translation>
    </message>
    <message>
        <source>Go to the Fields</source>
        <translation>转到谜题设置</translation>
    </message>
    <message>
        <source>Go to the Tiles</source>
        <translation>转到图块</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>向上走。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Goal: reach an exit.</source>
        <translation>目标：到达出口。</translation>
    </message>
    <message>
        <source>Goal: {collect}, then reach an exit.</source>
        <translation>目标：{collect}，然后到达出口。</translation>
    </message>
    <message>
        <source>Goal: {collect}, then return to the start.</source>
        <translation>目标：{collect}，然后回到起点。</translation>
    </message>
    <message>
        <source>Goal: {collect}.</source>
        <translation>目标：{collect}。</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>Here a state holds every walker&apos;s cell. A cell shows when a walker first stood on it.</source>
        <translation>这里的状态包含每个行走者的位置。格子上的数字是第一次有行走者到达时的步数。</translation>
    </message>
    <message>
        <source>Hide Answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Hide the Answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>If it reads a file, give Keymaze its source file alone, and that file will be supplied.</source>
        <translation>如果它从文件读入，请只把源文件交给 Keymaze，输入文件会自动准备好。</translation>
    </message>
    <message>
        <source>If no route meets the goal within the limit, the answer is “Impossible”.</source>
        <translation>如果没有路线能在步数限制内达成目标，答案就是“无解”。</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>不合法的一步</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Impossible. {reason}</source>
        <translation>无解。{reason}</translation>
    </message>
    <message>
        <source>In {format} the goal is “{goal}”.</source>
        <translation>{format} 的目标是“{goal}”。</translation>
    </message>
    <message>
        <source>In {format} the number of walkers is {count}.</source>
        <translation>{format} 的行走者数量是 {count}。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>It also holds text that is no part of a case, which would be lost.</source>
        <translation>文件里还有不属于任何用例的文本，这些文本将会丢失。</translation>
    </message>
    <message>
        <source>It always goes for the nearest item next, but that order is not always the shortest.</source>
        <translation>它总是先去最近的物品，但这样的顺序不一定最短。</translation>
    </message>
    <message>
        <source>It answers only the first case. Read cases until there are no more.</source>
        <translation>它只回答了第一个用例。请一直读到没有用例为止。</translation>
    </message>
    <message>
        <source>It answers rightly and then goes on, as if it never noticed the end of the input.</source>
        <translation>它先答对了，然后还在继续，好像没有发现输入已经结束。</translation>
    </message>
    <message>
        <source>It behaves as if a door used up its key, but a key is kept.</source>
        <translation>它的表现就像开门会消耗钥匙，但钥匙是一直保留的。</translation>
    </message>
    <message>
        <source>It behaves as if a key met twice were added twice. Use | on the mask, not +.</source>
        <translation>它的表现就像同一把钥匙被加了两次。对掩码请用 |，不要用 +。</translation>
    </message>
    <message>
        <source>It behaves as if a key met twice were dropped. Use | on the mask, not ^.</source>
        <translation>它的表现就像第二次遇到同一把钥匙时把它丢掉了。对掩码请用 |，不要用 ^。</translation>
    </message>
    <message>
        <source>It behaves as if a key taken on one route were gone for all others. Leave it on the board.</source>
        <translation>它的表现就像一条路线拿走钥匙后，其他路线就拿不到了。请把钥匙留在地图上。</translation>
    </message>
    <message>
        <source>It behaves as if any key opened every door.</source>
        <translation>它的表现就像任何一把钥匙都能打开所有的门。</translation>
    </message>
    <message>
        <source>It behaves as if doors needed no key.</source>
        <translation>它的表现就像开门不需要钥匙。</translation>
    </message>
    <message>
        <source>It behaves as if doors never opened.</source>
        <translation>它的表现就像门永远打不开。</translation>
    </message>
    <message>
        <source>It behaves as if each walker found the doors of the others&apos; keys open from the start.</source>
        <translation>它的表现就像对每个行走者来说，钥匙在别人那里的门一开始就是开着的。</translation>
    </message>
    <message>
        <source>It behaves as if exactly {limit} steps were allowed, but the route must take fewer.</source>
        <translation>它的表现就像允许恰好走 {limit} 步，但步数必须比这更少。</translation>
    </message>
    <message>
        <source>It behaves as if exactly {limit} steps were too many, but they are allowed.</source>
        <translation>它的表现就像不允许恰好走 {limit} 步，但其实是允许的。</translation>
    </message>
    <message>
        <source>It behaves as if it could hold only one key. Add to the mask with |, and test it with &amp;.</source>
        <translation>它的表现就像只能持有一把钥匙。请用 | 加入掩码，用 &amp; 检查。</translation>
    </message>
    <message>
        <source>It behaves as if no cell could be visited twice. Mark a cell together with what is held.</source>
        <translation>它的表现就像每个格子只能经过一次。请把格子和持有的物品一起标记。</translation>
    </message>
    <message>
        <source>It behaves as if only door {door} could open. Is mask &amp; bit compared with 1?</source>
        <translation>它的表现就像只有门 {door} 能打开。是不是把 mask &amp; bit 和 1 比较了？</translation>
    </message>
    <message>
        <source>It behaves as if only the first exit in the text counted.</source>
        <translation>它的表现就像只有文本中的第一个出口才算数。</translation>
    </message>
    <message>
        <source>It behaves as if only the last exit in the text counted.</source>
        <translation>它的表现就像只有文本中的最后一个出口才算数。</translation>
    </message>
    <message>
        <source>It behaves as if only the number of items held mattered to a visited cell, not which.</source>
        <translation>它的表现就像标记格子时只看持有物品的数量，而不看是哪几个。</translation>
    </message>
    <message>
        <source>It behaves as if the exit could not be crossed and returned to.</source>
        <translation>它的表现就像不能穿过出口再折回来。</translation>
    </message>
    <message>
        <source>It behaves as if the last door, {door}, needed no key.</source>
        <translation>它的表现就像最后一扇门 {door} 不需要钥匙。</translation>
    </message>
    <message>
        <source>It behaves as if the last key, {key}, were never picked up.</source>
        <translation>它的表现就像最后一把钥匙 {key} 永远捡不起来。</translation>
    </message>
    <message>
        <source>It behaves as if the last letter, {jewel}, were no jewel.</source>
        <translation>它的表现就像最后一个字母 {jewel} 不是宝石。</translation>
    </message>
    <message>
        <source>It behaves as if the last letter, {key}, were no key and no door.</source>
        <translation>它的表现就像最后一个字母 {key} 既不是钥匙也不是门。</translation>
    </message>
    <message>
        <source>It behaves as if the limit were at most the number of cells, but a route can be longer.</source>
        <translation>它的表现就像步数限制不会超过格子总数，但路线可以比这更长。</translation>
    </message>
    <message>
        <source>It behaves as if the start could not be stepped on again.</source>
        <translation>它的表现就像起点不能再次经过。</translation>
    </message>
    <message>
        <source>It behaves as if there were no step limit.</source>
        <translation>它的表现就像没有步数限制。</translation>
    </message>
    <message>
        <source>It behaves as if {limit} + 1 steps were allowed, but {limit} is the most.</source>
        <translation>它的表现就像允许走 {limit} + 1 步，但最多只能走 {limit} 步。</translation>
    </message>
    <message>
        <source>It behaves as if {limit} - 1 steps were too many, but they are allowed.</source>
        <translation>它的表现就像不允许走 {limit} - 1 步，但其实是允许的。</translation>
    </message>
    <message>
        <source>It counts one step too many, as if the start were a step.</source>
        <translation>它多算了一步，好像把起点也算作了一步。</translation>
    </message>
    <message>
        <source>It counts the way back to the start, but the route ends at the last target.</source>
        <translation>它把返回起点的路也算上了，但路线在最后一个目标点就结束了。</translation>
    </message>
    <message>
        <source>It fails none of the {count} given tests.</source>
        <translation>给定的 {count} 个测试点全部通过。</translation>
    </message>
    <message>
        <source>It fails {failed} of the {count} given tests: {names}.</source>
        <translation>给定的 {count} 个测试点中有 {failed} 个未通过：{names}。</translation>
    </message>
    <message>
        <source>It gives jewels their values in reading order, not by letter.</source>
        <translation>它按宝石出现的顺序而不是按字母来分配价值。</translation>
    </message>
    <message>
        <source>It goes straight to the exit, as if no target had to be visited first.</source>
        <translation>它直接走向出口，就像不必先访问目标点一样。</translation>
    </message>
    <message>
        <source>It is right once key {key} and its door have an earlier letter.</source>
        <translation>把钥匙 {key} 和它的门换成靠前的字母后，它就答对了。</translation>
    </message>
    <message>
        <source>It is right once walls make the board square, as if rows and columns were swapped somewhere.</source>
        <translation>用墙把地图补成正方形后它就对了，好像某处把行和列弄反了。</translation>
    </message>
    <message>
        <source>It is slow on a heavy input of {rows} x {columns}, so the like went unchecked. {detail}</source>
        <translation>它在 {rows} x {columns} 的大数据上很慢，因此这类输入没有检查。{detail}</translation>
    </message>
    <message>
        <source>It now reads as {format}.</source>
        <translation>现在可以按 {format} 格式读取了。</translation>
    </message>
    <message>
        <source>It now reads in more than one format, and you will be asked which.</source>
        <translation>现在可按多种格式读取，打开时会请你选择。</translation>
    </message>
    <message>
        <source>It numbers every case as the first.</source>
        <translation>它把每个用例都编成了第一号。</translation>
    </message>
    <message>
        <source>It prints its answers as {judge} wants them. Is the right judge chosen?</source>
        <translation>它是按 {judge} 的格式输出答案的。题目选对了吗？</translation>
    </message>
    <message>
        <source>It reads a file, but the judge gives standard input. Change that before you submit.</source>
        <translation>它从文件读入，但评测机使用标准输入。提交前请改过来。</translation>
    </message>
    <message>
        <source>It says “{impossible}” when the exit can be reached with a score of 0.</source>
        <translation>能到达出口但得分为 0 时，它输出了“{impossible}”。</translation>
    </message>
    <message>
        <source>It stops counting at the last target, but the route goes on from there.</source>
        <translation>它在最后一个目标点就停止计数了，但路线还没有结束。</translation>
    </message>
    <message>
        <source>It takes only the jewels on a shortest way out, as if no cell could be visited twice or the first arrival at the exit ended the search.</source>
        <translation>它只拿了最短出路上的宝石，好像格子不能重复访问，或者第一次到达出口就结束了搜索。</translation>
    </message>
    <message>
        <source>It was a copy of {name}, and no case in it can be read.</source>
        <translation>它是 {name} 的副本，其中没有可读取的用例。</translation>
    </message>
    <message>
        <source>It was made by a newer Keymaze.</source>
        <translation>它由更新版本的 Keymaze 创建。</translation>
    </message>
    <message>
        <source>It was stopped before one whole round of inputs, so this is no pass.</source>
        <translation>还没测完一整轮输入就停止了，因此不算通过。</translation>
    </message>
    <message>
        <source>It works only on boards like the judge&apos;s own, so no smaller one was tried.</source>
        <translation>它只适用于与原题数据同样的地图，因此没有尝试更小的地图。</translation>
    </message>
    <message>
        <source>Itinerary</source>
        <translation>路线行程</translation>
    </message>
    <message>
        <source>Its format would change from {old} to {new}.</source>
        <translation>它的格式将从 {old} 变为 {new}。</translation>
    </message>
    <message>
        <source>Its peak memory is over the judge&apos;s limit of about {megabytes} MB. The judge&apos;s own tests may be lighter.</source>
        <translation>它的内存峰值超过了原题约 {megabytes} MB 的限制。原题的数据可能没有这么强。</translation>
    </message>
    <message>
        <source>Its slowest run is over the judge&apos;s limit of about {seconds:g} s. The judge&apos;s own tests may be lighter.</source>
        <translation>它最慢的一次运行超过了原题约 {seconds:g} 秒的限制。原题的数据可能没有这么强。</translation>
    </message>
    <message>
        <source>Its time grows as if it tried every order of the {count} items. Search over sets of them, or stop once nothing better can be had.</source>
        <translation>从耗时的增长看，它像是枚举了 {count} 个物品的所有顺序。请按集合（状态压缩）搜索，或在不可能更优时剪枝。</translation>
    </message>
    <message>
        <source>Jewel</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Jewel value</source>
        <translation>宝石价值</translation>
    </message>
    <message>
        <source>Jewel values</source>
        <translation>宝石价值</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind. The search for a route to it did not finish.</source>
        <translation>没有拿宝石 {jewel}（{value}）。寻找通往它的路线的搜索没有完成。</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind: even alone it needs {steps}.</source>
        <translation>没有拿宝石 {jewel}（{value}）：即使只拿它也需要 {steps}。</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind: it cannot be reached.</source>
        <translation>没有拿宝石 {jewel}（{value}）：它无法到达。</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind: it fits alone, in {steps}, but not with those taken.</source>
        <translation>没有拿宝石 {jewel}（{value}）：只拿它需要 {steps}，来得及，但无法与已选的宝石兼得。</translation>
    </message>
    <message>
        <source>Jewel {jewel} is left behind: it is worth nothing.</source>
        <translation>没有拿宝石 {jewel}：它的价值为零。</translation>
    </message>
    <message>
        <source>Jewel {letter}: {value}</source>
        <translation>宝石 {letter}：{value}</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Jewels against the clock</source>
        <translation>限时寻宝</translation>
    </message>
    <message>
        <source>Jewels: {held} ({mask}), score {score}</source>
        <translation>宝石：{held}（{mask}），得分 {score}</translation>
    </message>
    <message>
        <source>Jewels: {values}</source>
        <translation>宝石：{values}</translation>
    </message>
    <message>
        <source>Judge&apos;s output</source>
        <translation>评测答案</translation>
    </message>
    <message>
        <source>Keep Mending</source>
        <translation>继续修正</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留当前内容</translation>
    </message>
    <message>
        <source>Keep at most {count} of them.</source>
        <translation>最多保留 {count} 个。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Key a twice is not key b</source>
        <translation>两把 a 不等于 b</translation>
    </message>
    <message>
        <source>Key {choice} will do.</source>
        <translation>有钥匙 {choice} 就可以。</translation>
    </message>
    <message>
        <source>Key {key} is a shortcut that saves {steps}: without it the shortest route takes {count}.</source>
        <translation>钥匙 {key} 是捷径，能省 {steps}：没有它，最短路线的步数是 {count}。</translation>
    </message>
    <message>
        <source>Key {key} is not required, but the search for what it saves did not finish.</source>
        <translation>钥匙 {key} 不是必需的，但计算它能省几步的搜索没有完成。</translation>
    </message>
    <message>
        <source>Key {key} is part of the goal, and is taken at step {step}.</source>
        <translation>钥匙 {key} 是目标的一部分，在第 {step} 步拿到。</translation>
    </message>
    <message>
        <source>Key {key} is required: no exit can be reached without it.</source>
        <translation>钥匙 {key} 是必需的：没有它就到不了任何出口。</translation>
    </message>
    <message>
        <source>Key {key} is spare for the exit, but the route with the best score uses it.</source>
        <translation>钥匙 {key} 对到达出口是多余的，但得分最高的路线用到了它。</translation>
    </message>
    <message>
        <source>Key {key} is spare: the exit is as near without it.</source>
        <translation>钥匙 {key} 是多余的：没有它，到出口的步数也不变。</translation>
    </message>
    <message>
        <source>Key {needs} opens the way to {found}.</source>
        <translation>有了钥匙 {needs}，才能到达{found}。</translation>
    </message>
    <message>
        <source>Keyboard, on the board</source>
        <translation>键盘（在地图上）</translation>
    </message>
    <message>
        <source>Keymaze builds it, and looks for the smallest maze that it gets wrong.</source>
        <translation>Keymaze 会编译它，并找出让它出错的最小迷宫。</translation>
    </message>
    <message>
        <source>Keymaze could not start.</source>
        <translation>Keymaze 无法启动。</translation>
    </message>
    <message>
        <source>Keymaze stopped before {name} was saved.</source>
        <translation>Keymaze 在保存 {name} 之前意外退出了。</translation>
    </message>
    <message>
        <source>Keymaze stopped with unsaved work, and its copy is damaged: {name}.</source>
        <translation>Keymaze 退出时有未保存的内容，且其恢复副本已损坏：{name}。</translation>
    </message>
    <message>
        <source>Keymaze tries inputs from tiny to the worst, and shrinks the first that goes wrong.</source>
        <translation>Keymaze 从最小的输入一直测到最坏情况，并缩小第一个出错的输入。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙与门</translation>
    </message>
    <message>
        <source>Keys and jewels together</source>
        <translation>钥匙加宝石</translation>
    </message>
    <message>
        <source>Keys {keys} are spare: the exit is as near without any one of them.</source>
        <translation>钥匙 {keys} 是多余的：少了其中任何一把，到出口的步数都不变。</translation>
    </message>
    <message>
        <source>Keys {needs} together open the way to {found}.</source>
        <translation>集齐钥匙 {needs}，才能到达{found}。</translation>
    </message>
    <message>
        <source>Keys: {held} ({mask})</source>
        <translation>钥匙：{held}（{mask}）</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Likely cause: {cause}</source>
        <translation>可能的原因：{cause}</translation>
    </message>
    <message>
        <source>Limit: at most {steps}.</source>
        <translation>限制：最多 {steps}。</translation>
    </message>
    <message>
        <source>Limit: fewer than {steps}.</source>
        <translation>限制：少于 {steps}。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Line {line} of the output should be blank.</source>
        <translation>输出的第 {line} 行应当是空行。</translation>
    </message>
    <message>
        <source>Line {line} of the output should be “{expected}”.</source>
        <translation>输出的第 {line} 行应当是“{expected}”。</translation>
    </message>
    <message>
        <source>Line {line} of the output should be “{expected}”; only the punctuation or the capitals differ.</source>
        <translation>输出的第 {line} 行应当是“{expected}”；只有标点或大小写不同。</translation>
    </message>
    <message>
        <source>Line {line} overflows: {sum}.</source>
        <translation>第 {line} 行发生整数溢出：{sum}。</translation>
    </message>
    <message>
        <source>Line {line} raises {error}.</source>
        <translation>第 {line} 行抛出 {error}。</translation>
    </message>
    <message>
        <source>Line {line} reads outside an array.</source>
        <translation>第 {line} 行越界读取数组。</translation>
    </message>
    <message>
        <source>Line {line} uses index {index} of an array of {size}.</source>
        <translation>第 {line} 行对长度为 {size} 的数组使用了下标 {index}。</translation>
    </message>
    <message>
        <source>Line {line} writes outside an array.</source>
        <translation>第 {line} 行越界写入数组。</translation>
    </message>
    <message>
        <source>Locked out: every way to an exit passes a door whose key cannot be had.</source>
        <translation>被门锁住：通往出口的每条路上，都有一扇拿不到钥匙的门。</translation>
    </message>
    <message>
        <source>Locked out: {lost} lie behind doors that cannot be opened.</source>
        <translation>被门锁住：{lost} 都在打不开的门后面。</translation>
    </message>
    <message>
        <source>Locked out: {lost} lies behind a door that cannot be opened.</source>
        <translation>被门锁住：{lost} 在一扇打不开的门后面。</translation>
    </message>
    <message>
        <source>Looking for the best way from here…</source>
        <translation>正在寻找从这里出发的最优路线…</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>松</translation>
    </message>
    <message>
        <source>M is out of range; a case has from 0 to 26 jewels</source>
        <translation>M 超出范围；一个用例有 0 到 26 颗宝石</translation>
    </message>
    <message>
        <source>M is {jewels}, but the number of jewel values is {found}</source>
        <translation>M 是 {jewels}，但给出了 {found} 个宝石价值</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Mend the text</source>
        <translation>修正文本</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move Case Down</source>
        <translation>下移用例</translation>
    </message>
    <message>
        <source>Move Case Up</source>
        <translation>上移用例</translation>
    </message>
    <message>
        <source>Move an item</source>
        <translation>移动物品</translation>
    </message>
    <message>
        <source>Move case</source>
        <translation>移动用例</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Move the nearest start, or add one. Each start has a walker, up to four.</source>
        <translation>移动最近的起点，或添加一个。每个起点有一个行走者，最多四个。</translation>
    </message>
    <message>
        <source>Move the selection, or the item</source>
        <translation>移动选区或物品</translation>
    </message>
    <message>
        <source>Move {number} ({move}), from row {row}, column {column}, is illegal: {reason}.</source>
        <translation>第 {number} 步（{move}，从第 {row} 行第 {column} 列出发）不合法：{reason}。</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>走法：</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New Random Puzzle…</source>
        <translation>新建随机谜题…</translation>
    </message>
    <message>
        <source>New Window</source>
        <translation>新建窗口</translation>
    </message>
    <message>
        <source>New random puzzle</source>
        <translation>新建随机谜题</translation>
    </message>
    <message>
        <source>New size</source>
        <translation>新的大小</translation>
    </message>
    <message>
        <source>Next Case</source>
        <translation>下一个用例</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>下一个用例</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No Java compiler was found. Install a JDK: {advice}</source>
        <translation>找不到 Java 编译器。请安装 JDK：{advice}</translation>
    </message>
    <message>
        <source>No answer was wrong for it here, and the judge may not notice, but it is a fault.</source>
        <translation>这里没有因此答错，评测机也未必会发现，但这确实是个错误。</translation>
    </message>
    <message>
        <source>No door bars the way to {found}.</source>
        <translation>不用开门就能到达{found}。</translation>
    </message>
    <message>
        <source>No failure found</source>
        <translation>没有发现错误</translation>
    </message>
    <message>
        <source>No higher limit would score more.</source>
        <translation>再提高限制也不会得到更高的分。</translation>
    </message>
    <message>
        <source>No jewel is left behind.</source>
        <translation>所有宝石都拿到了。</translation>
    </message>
    <message>
        <source>No open way leads there.</source>
        <translation>目前没有通往那里的路。</translation>
    </message>
    <message>
        <source>No printer is set up.</source>
        <translation>没有安装打印机。</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. {reason}</source>
        <translation>无法保留恢复副本，请经常保存。{reason}</translation>
    </message>
    <message>
        <source>No route found so far, but there may be one</source>
        <translation>目前还没找到路线，但可能存在</translation>
    </message>
    <message>
        <source>No set reaches an exit within the limit, so the puzzle is impossible.</source>
        <translation>没有哪个集合能在限制内到达出口，所以无解。</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>No start yet</source>
        <translation>还没有起点</translation>
    </message>
    <message>
        <source>No step limit.</source>
        <translation>不限步数。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>No such puzzle was found at {rows} x {columns}. Try a larger board or fewer items.</source>
        <translation>在 {rows} x {columns} 的地图上没有找到这样的谜题。请加大地图或减少物品。</translation>
    </message>
    <message>
        <source>No {language} compiler was found. Install one: {advice}</source>
        <translation>找不到 {language} 编译器。请安装一个：{advice}</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not a step to spare</source>
        <translation>一步不多</translation>
    </message>
    <message>
        <source>Not every limit could be tried; the scores shown are exact.</source>
        <translation>没能尝试所有限制；列出的得分都是精确的。</translation>
    </message>
    <message>
        <source>Not fully tested</source>
        <translation>测试未完成</translation>
    </message>
    <message>
        <source>Not proved yet</source>
        <translation>尚未证明</translation>
    </message>
    <message>
        <source>Not proved · {step}</source>
        <translation>尚未证明 · {step}</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>没有导出任何内容。</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>没有打印任何内容。</translation>
    </message>
    <message>
        <source>Numbered inputs and answers for this judge, from tiny to the worst cases</source>
        <translation>这道题的成套输入和答案，带编号，从最小的到最坏情况</translation>
    </message>
    <message>
        <source>On standard error</source>
        <translation>标准错误输出</translation>
    </message>
    <message>
        <source>On this board a “visited” of cells alone happens to give the same answer.</source>
        <translation>在这张地图上，只记录格子的“visited”碰巧也能得到相同的答案。</translation>
    </message>
    <message>
        <source>One distance (D)</source>
        <translation>一层距离（D）</translation>
    </message>
    <message>
        <source>One file to play in any browser or phone, with no network.</source>
        <translation>单个文件，在任何浏览器或手机上都能玩，无需联网。</translation>
    </message>
    <message>
        <source>One state (S)</source>
        <translation>一个状态（S）</translation>
    </message>
    <message>
        <source>One step back (Left, Page Up)</source>
        <translation>后退一步（←、Page Up）</translation>
    </message>
    <message>
        <source>One step on (Right, Page Down)</source>
        <translation>前进一步（→、Page Down）</translation>
    </message>
    <message>
        <source>One step on, or back</source>
        <translation>前进或后退一步</translation>
    </message>
    <message>
        <source>One under t is in time</source>
        <translation>比 t 少一步刚好赶上</translation>
    </message>
    <message>
        <source>Only an easy puzzle can be made without two keys, two targets, or two jewels and a limit.</source>
        <translation>至少要有两把钥匙、两个目标点，或两颗宝石加步数限制，否则只能生成简单的谜题。</translation>
    </message>
    <message>
        <source>Only the board can be saved. To keep the text, cancel and mend it in the Text panel.</source>
        <translation>只能保存地图。若要保留文本，请取消，并在“文本”面板中修正。</translation>
    </message>
    <message>
        <source>Only {count} of its {total} cases can be read.</source>
        <translation>{total} 个用例中只有 {count} 个可以读取。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>开阔地</translation>
    </message>
    <message>
        <source>Open this file in a web browser to play it.</source>
        <translation>请用浏览器打开此文件来试玩。</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>正在打开 {name}…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Optio&amp;ns</source>
        <translation>选项(&amp;N)</translation>
    </message>
    <message>
        <source>Order of pickups</source>
        <translation>拾取顺序</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Overwrite {name}?</source>
        <translation>要覆盖 {name} 吗？</translation>
    </message>
    <message>
        <source>Page to play (HTML)</source>
        <translation>试玩网页 (HTML)</translation>
    </message>
    <message>
        <source>Pages of a&amp;nswers</source>
        <translation>附答案页(&amp;N)</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Part of {name}</source>
        <translation>{name} 的一部分</translation>
    </message>
    <message>
        <source>Past the judge&apos;s bounds: {reason}</source>
        <translation>超出原题范围：{reason}</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste Moves</source>
        <translation>粘贴走法</translation>
    </message>
    <message>
        <source>Paste a Sample</source>
        <translation>粘贴样例</translation>
    </message>
    <message>
        <source>Paste as New Cases</source>
        <translation>粘贴为新用例</translation>
    </message>
    <message>
        <source>Paste co&amp;de</source>
        <translation>粘贴代码(&amp;D)</translation>
    </message>
    <message>
        <source>Paste moves</source>
        <translation>粘贴走法</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Pasted {language} code (lines: {lines})</source>
        <translation>已粘贴 {language} 代码（{lines} 行）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停 (空格)</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>吸取图块</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片 (PNG)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Place one, or type @ on the board.</source>
        <translation>放置一个起点，或在地图上键入 @。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放 (空格)</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在准备预览…</translation>
    </message>
    <message>
        <source>Preparing the search</source>
        <translation>正在准备搜索</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous Case</source>
        <translation>上一个用例</translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation>上一个用例</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Prints {number}</source>
        <translation>应输出 {number}</translation>
    </message>
    <message>
        <source>Prints “{text}”</source>
        <translation>应输出“{text}”</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Raise the limit to {name} = {number}</source>
        <translation>把限制提高到 {name} = {number}</translation>
    </message>
    <message>
        <source>Raise the limit to {number}</source>
        <translation>把限制提高到 {number}</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机谜题</translation>
    </message>
    <message>
        <source>Random Puzzle…</source>
        <translation>随机谜题…</translation>
    </message>
    <message>
        <source>Reach an exit</source>
        <translation>到达出口</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>Recover the unsaved work?</source>
        <translation>要恢复未保存的内容吗？</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Reloaded, because another program changed the file.</source>
        <translation>文件被其他程序修改，已重新载入。</translation>
    </message>
    <message>
        <source>Rename Case</source>
        <translation>重命名用例</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay a string of U, D, L and R</source>
        <translation>回放一串 U、D、L、R</translation>
    </message>
    <message>
        <source>Replay and Search</source>
        <translation>回放与搜索</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Resize board</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>调整大小…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>按住右键拖动</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Route in text</source>
        <translation>文本路线</translation>
    </message>
    <message>
        <source>Route, in a new colour after each pickup</source>
        <translation>路线，每次拾取后换一种颜色</translation>
    </message>
    <message>
        <source>Route, in the colour of its walker</source>
        <translation>路线，颜色与其行走者相同</translation>
    </message>
    <message>
        <source>Route, in the colour of what it fetches next</source>
        <translation>路线，颜色与下一个要拿的物品相同</translation>
    </message>
    <message>
        <source>Route, too long for the limit</source>
        <translation>路线，超出步数限制</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>第 {row} 行，第 {column} 列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows or columns to add at each edge. A negative number removes them.</source>
        <translation>每条边要增加的行数或列数。负数表示删除。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules and controls</source>
        <translation>规则与操作</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>种子(&amp;E)：</translation>
    </message>
    <message>
        <source>S&amp;hape:</source>
        <translation>形状(&amp;H)：</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save Without Names</source>
        <translation>不保存名称</translation>
    </message>
    <message>
        <source>Save a Test S&amp;uite…</source>
        <translation>保存整套测试(&amp;U)…</translation>
    </message>
    <message>
        <source>Save a Test Suite…</source>
        <translation>保存整套测试…</translation>
    </message>
    <message>
        <source>Save a test suite</source>
        <translation>保存整套测试</translation>
    </message>
    <message>
        <source>Save the Board Alone</source>
        <translation>只保存地图</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>要保存对 {name} 的修改吗？</translation>
    </message>
    <message>
        <source>Save this moment, or the whole search as a GIF</source>
        <translation>保存当前画面，或把整个搜索过程存为 GIF</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>已保存 {name}。</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>正在保存 {name}…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score {score:,} in {steps} so far; no route scores more, but one may be shorter</source>
        <translation>目前得分 {score:,}，用了 {steps}；得分不会更高，但可能有更短的路线</translation>
    </message>
    <message>
        <source>Score {score:,} so far; no route scores over {most:,}</source>
        <translation>目前得分 {score:,}；任何路线都不会超过 {most:,}</translation>
    </message>
    <message>
        <source>Score {score:,} so far; there may be a better route</source>
        <translation>目前得分 {score:,}；可能还有更好的路线</translation>
    </message>
    <message>
        <source>Score {score} in {steps}</source>
        <translation>得分 {score}，用了 {steps}</translation>
    </message>
    <message>
        <source>Score:</source>
        <translation>得分：</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search &amp;for:</source>
        <translation>查找时长(&amp;F)：</translation>
    </message>
    <message>
        <source>Search by a state, or by a distance</source>
        <translation>按状态或按距离推进搜索</translation>
    </message>
    <message>
        <source>Search over states</source>
        <translation>状态压缩搜索</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Sets: {rows:,} of {count:,} · within the limit: {fitting:,}</source>
        <translation>集合：{rows:,} / {count:,} · 不超限制：{fitting:,}</translation>
    </message>
    <message>
        <source>Several walkers need the goal “keys”.</source>
        <translation>多个行走者只适用于“keys”目标。</translation>
    </message>
    <message>
        <source>Sharp at any size, for print and LaTeX.</source>
        <translation>任意缩放都清晰，适合打印和 LaTeX。</translation>
    </message>
    <message>
        <source>Sharp at any size, for the web.</source>
        <translation>任意缩放都清晰，适合网页。</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show the &amp;route</source>
        <translation>显示路线(&amp;R)</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Shrinking stopped early, at {cells} cells.</source>
        <translation>缩小提前结束，还剩 {cells} 格。</translation>
    </message>
    <message>
        <source>Shrunk to 1 cell.</source>
        <translation>已缩小到 1 格。</translation>
    </message>
    <message>
        <source>Shrunk to {cells} cells.</source>
        <translation>已缩小到 {cells} 格。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Skipped text that is no part of a case, from line {line}: “{text}”</source>
        <translation>已跳过不属于任何用例的文本，从第 {line} 行起：“{text}”</translation>
    </message>
    <message>
        <source>Skipped text that is not UTF-8, from line {line}</source>
        <translation>已跳过不是 UTF-8 编码的文本，从第 {line} 行起</translation>
    </message>
    <message>
        <source>So many keys and jewels are too much for the solver to prove. Ask for fewer.</source>
        <translation>钥匙和宝石太多，求解器无法给出证明。请减少一些。</translation>
    </message>
    <message>
        <source>Sol&amp;vable:</source>
        <translation>有解(&amp;V)：</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Solve from here (H)</source>
        <translation>从这里求解 (H)</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Some bytes were not UTF-8 text, and were read as spacing.</source>
        <translation>有些字节不是 UTF-8 文本，已按空白处理。</translation>
    </message>
    <message>
        <source>Some cases</source>
        <translation>部分用例</translation>
    </message>
    <message>
        <source>Some of its cases were lost. Cases that can be read: {count}.</source>
        <translation>部分用例已丢失，可以读取 {count} 个。</translation>
    </message>
    <message>
        <source>Something went wrong in Keymaze. Your document is still open, and can be saved.</source>
        <translation>Keymaze 出了点问题。文档仍然打开着，可以保存。</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Space+drag, middle-drag, wheel, or two fingers</source>
        <translation>空格+拖动、中键拖动、滚轮或双指滑动</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Split the Start in Four</source>
        <translation>把起点一分为四</translation>
    </message>
    <message>
        <source>Stage 1: distances</source>
        <translation>第一阶段：求距离</translation>
    </message>
    <message>
        <source>Stage 2: sets of jewels</source>
        <translation>第二阶段：宝石集合</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新分析</translation>
    </message>
    <message>
        <source>Start of walker {number}</source>
        <translation>行走者 {number} 的起点</translation>
    </message>
    <message>
        <source>States: {states:,} · in the queue: {queue:,}</source>
        <translation>状态：{states:,} · 队列中：{queue:,}</translation>
    </message>
    <message>
        <source>Status, steps, score and moves, for scripts.</source>
        <translation>状态、步数、得分和走法，供脚本使用。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Step &amp;limit:</source>
        <translation>步数限制(&amp;L)：</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>向下一步</translation>
    </message>
    <message>
        <source>Step left</source>
        <translation>向左一步</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>步数限制</translation>
    </message>
    <message>
        <source>Step right</source>
        <translation>向右一步</translation>
    </message>
    <message>
        <source>Step up</source>
        <translation>向上一步</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <translation>第 {step} 步</translation>
    </message>
    <message>
        <source>Step {step} of {last}</source>
        <translation>第 {step} 步，共 {last} 步</translation>
    </message>
    <message>
        <source>Steps &lt; {name}</source>
        <translation>步数 &lt; {name}</translation>
    </message>
    <message>
        <source>Steps a second (+ and -)</source>
        <translation>每秒步数（+ 和 -）</translation>
    </message>
    <message>
        <source>Steps {first} to {last}</source>
        <translation>第 {first} 到 {last} 步</translation>
    </message>
    <message>
        <source>Steps ≤ {name}</source>
        <translation>步数 ≤ {name}</translation>
    </message>
    <message>
        <source>Steps:</source>
        <translation>步数：</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止 (Esc)</translation>
    </message>
    <message>
        <source>Stop here: nothing more can be gained.</source>
        <translation>停在这里即可：不会再有收获了。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Tab changes walker.</source>
        <translation>按 Tab 切换行走者。</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>撤回一步</translation>
    </message>
    <message>
        <source>Take back a move (Backspace)</source>
        <translation>退回一步 (Backspace)</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标点</translation>
    </message>
    <message>
        <source>Target {key}, at row {row}, column {column}, is reached at step {step}.</source>
        <translation>目标点 {key}（第 {row} 行第 {column} 列）在第 {step} 步到达。</translation>
    </message>
    <message>
        <source>Target {letter}</source>
        <translation>目标点 {letter}</translation>
    </message>
    <message>
        <source>Targets in any order</source>
        <translation>以任意顺序访问目标点</translation>
    </message>
    <message>
        <source>Targets: {held} ({mask})</source>
        <translation>目标点：{held}（{mask}）</translation>
    </message>
    <message>
        <source>Te&amp;sts:</source>
        <translation>测试数据(&amp;S)：</translation>
    </message>
    <message>
        <source>Test My Program…</source>
        <translation>对拍我的程序…</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>对拍我的程序</translation>
    </message>
    <message>
        <source>Testing your program</source>
        <translation>正在测试你的程序</translation>
    </message>
    <message>
        <source>Testing: {cases} cases right so far…</source>
        <translation>正在测试：已答对 {cases} 个用例…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text to mend</source>
        <translation>待修正的文本</translation>
    </message>
    <message>
        <source>That does not mean impossible.</source>
        <translation>这不代表无解。</translation>
    </message>
    <message>
        <source>That fits, and is the best so far.</source>
        <translation>可行，且是目前最好的。</translation>
    </message>
    <message>
        <source>That fits, but is not the best.</source>
        <translation>可行，但不是最好的。</translation>
    </message>
    <message>
        <source>That is no proof. If the judge still refuses the program, set the judge&apos;s own time and memory limits, search for longer, or try another seed.</source>
        <translation>这并不能证明程序正确。如果评测仍不通过，请设成原题的时间和内存限制、延长查找时间，或换一个种子。</translation>
    </message>
    <message>
        <source>That is not proved to be the best.</source>
        <translation>尚未证明这是最优的。</translation>
    </message>
    <message>
        <source>That is over the limit of {limit}.</source>
        <translation>超出了 {limit} 步的限制。</translation>
    </message>
    <message>
        <source>That is too long: up to {most} characters can be pasted.</source>
        <translation>内容太长：最多可以粘贴 {most} 个字符。</translation>
    </message>
    <message>
        <source>The Keymaze format keeps them.</source>
        <translation>Keymaze 格式可以保留名称。</translation>
    </message>
    <message>
        <source>The answer is hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>The answer&apos;s route</source>
        <translation>答案的路线</translation>
    </message>
    <message>
        <source>The answers are right, but a blank line follows the last one.</source>
        <translation>答案都对，但最后一个答案后面多了一个空行。</translation>
    </message>
    <message>
        <source>The answers are right, but a blank line is missing after line {line}.</source>
        <translation>答案都对，但第 {line} 行之后少了一个空行。</translation>
    </message>
    <message>
        <source>The answers are right, but line {line} is spaced or broken differently.</source>
        <translation>答案都对，但第 {line} 行的空格或换行不一样。</translation>
    </message>
    <message>
        <source>The answers are right, but line {line} should not be blank.</source>
        <translation>答案都对，但第 {line} 行不应当是空行。</translation>
    </message>
    <message>
        <source>The answers beside {test} are wrong, so ours were used.</source>
        <translation>{test} 附带的答案有误，因此改用了 Keymaze 的答案。</translation>
    </message>
    <message>
        <source>The best order of pickups, {order}, is not the only one: {other} is as good.</source>
        <translation>最优拾取顺序 {order} 不唯一：{other} 也一样好。</translation>
    </message>
    <message>
        <source>The best order of pickups, {order}, is the only one.</source>
        <translation>最优拾取顺序 {order} 是唯一的。</translation>
    </message>
    <message>
        <source>The best route meets the goal in the fewest steps.</source>
        <translation>最优路线用最少的步数达成目标。</translation>
    </message>
    <message>
        <source>The best route meets the goal with the highest score, and then the fewest steps.</source>
        <translation>最优路线在达成目标的前提下得分最高；得分相同时步数最少。</translation>
    </message>
    <message>
        <source>The best route meets the goal within the limit with the highest score and, among those, the fewest steps.</source>
        <translation>最优路线在步数限制内达成目标，得分最高；得分相同时，步数最少。</translation>
    </message>
    <message>
        <source>The best score is {score}, in {steps}.</source>
        <translation>最高得分是 {score}，用了 {steps}。</translation>
    </message>
    <message>
        <source>The case as text</source>
        <translation>用例的文本</translation>
    </message>
    <message>
        <source>The command has a quotation mark that is never closed.</source>
        <translation>命令中有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>The compiler failed, and did not say why.</source>
        <translation>编译器出错了，但没有说明原因。</translation>
    </message>
    <message>
        <source>The compiler {path} cannot build even an empty program.</source>
        <translation>编译器 {path} 连空程序都无法编译。</translation>
    </message>
    <message>
        <source>The file can no longer be read, so what you see is unsaved. {reason}</source>
        <translation>文件已无法读取，当前内容处于未保存状态。{reason}</translation>
    </message>
    <message>
        <source>The file would pass {megabytes} MB, the most that Keymaze reads.</source>
        <translation>文件将超过 {megabytes} MB，这是 Keymaze 能读取的上限。</translation>
    </message>
    <message>
        <source>The file&apos;s name and format were lost, and perhaps some of its cases.</source>
        <translation>文件名和格式已丢失，部分用例也可能丢失。</translation>
    </message>
    <message>
        <source>The format that this puzzle is saved in</source>
        <translation>这个谜题保存时使用的格式</translation>
    </message>
    <message>
        <source>The function at line {line} ends without returning a value.</source>
        <translation>第 {line} 行的函数结束时没有返回值。</translation>
    </message>
    <message>
        <source>The goal cannot be met, from here or from the start.</source>
        <translation>无论从这里还是从起点出发，都无法达成目标。</translation>
    </message>
    <message>
        <source>The goal is met with a score of {score}, the best so far.</source>
        <translation>达成目标，得分 {score}，是目前最高的。</translation>
    </message>
    <message>
        <source>The goal is met. States come nearest first, so no route is shorter.</source>
        <translation>达成目标。状态由近到远出现，所以没有更短的路线。</translation>
    </message>
    <message>
        <source>The goal is to collect them all, so there must be at least one key or target.</source>
        <translation>目标是全部集齐，所以至少要有一把钥匙或一个目标点。</translation>
    </message>
    <message>
        <source>The input that failed is now answered rightly.</source>
        <translation>之前出错的输入现在回答正确了。</translation>
    </message>
    <message>
        <source>The judge may not test this: it has accepted a program that fails from {name} = {limit}.</source>
        <translation>原题可能不测这种情况：曾有程序从 {name} = {limit} 起就会出错，却通过了评测。</translation>
    </message>
    <message>
        <source>The judge may not test this: it has accepted a program that stops at the exit.</source>
        <translation>原题可能不测这种情况：曾有程序一到出口就停下，却通过了评测。</translation>
    </message>
    <message>
        <source>The judge may not test this: the program is right on {count} boards like the judge&apos;s own.</source>
        <translation>原题可能不测这种情况：在 {count} 张与原题数据同样的地图上，程序都答对了。</translation>
    </message>
    <message>
        <source>The judge whose rules apply, and whose format the file is saved in</source>
        <translation>采用哪道题的规则，文件也按其格式保存</translation>
    </message>
    <message>
        <source>The letter of the next key, door or jewel</source>
        <translation>下一把钥匙、下一扇门或下一颗宝石的字母</translation>
    </message>
    <message>
        <source>The limit allows no further step and the goal was never met, so the puzzle is impossible.</source>
        <translation>限制不允许再走一步，目标仍未达成，所以无解。</translation>
    </message>
    <message>
        <source>The output goes on after the last answer.</source>
        <translation>最后一个答案之后还有多余的输出。</translation>
    </message>
    <message>
        <source>The output stops after line {line}.</source>
        <translation>输出在第 {line} 行之后就停止了。</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>The program does not compile as {language}.</source>
        <translation>程序无法按 {language} 编译。</translation>
    </message>
    <message>
        <source>The program ended with exit status {status}.</source>
        <translation>程序以退出码 {status} 结束。</translation>
    </message>
    <message>
        <source>The program ends before it reads standard input. {crash}</source>
        <translation>程序还没读取标准输入就结束了。{crash}</translation>
    </message>
    <message>
        <source>The program has no main method. Is the right judge chosen?</source>
        <translation>程序没有 main 方法。题目选对了吗？</translation>
    </message>
    <message>
        <source>The program never reads standard input, and prints the same for different mazes.</source>
        <translation>程序从不读取标准输入，对不同的迷宫输出也相同。</translation>
    </message>
    <message>
        <source>The program printed more than {kilobytes} KB.</source>
        <translation>程序的输出超过了 {kilobytes} KB。</translation>
    </message>
    <message>
        <source>The program printed nothing.</source>
        <translation>程序没有任何输出。</translation>
    </message>
    <message>
        <source>The program used more than {megabytes:.0f} MB.</source>
        <translation>程序使用的内存超过了 {megabytes:.0f} MB。</translation>
    </message>
    <message>
        <source>The program was still running after {seconds:.3g} s.</source>
        <translation>程序运行了 {seconds:.3g} 秒仍未结束。</translation>
    </message>
    <message>
        <source>The program “{name}” is in this folder, so write it as ./{name}</source>
        <translation>程序“{name}”在当前文件夹中，请写成 ./{name}</translation>
    </message>
    <message>
        <source>The program “{name}” was not found.</source>
        <translation>找不到程序“{name}”。</translation>
    </message>
    <message>
        <source>The queue begins with one state, at distance 0.</source>
        <translation>队列中起初只有一个状态，距离为 0。</translation>
    </message>
    <message>
        <source>The queue is empty and the goal was never met, so the puzzle is impossible.</source>
        <translation>队列已空，目标仍未达成，所以无解。</translation>
    </message>
    <message>
        <source>The recovery copy {path} could not be read.</source>
        <translation>无法读取恢复副本 {path}。</translation>
    </message>
    <message>
        <source>The ring marks where the steps run out.</source>
        <translation>圆圈标出了步数用完的位置。</translation>
    </message>
    <message>
        <source>The route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>The route drawn in characters, with its legs and moves.</source>
        <translation>用字符画出的路线，附各段行程和走法。</translation>
    </message>
    <message>
        <source>The route may take this many steps, and no more.</source>
        <translation>路线最多可以走这么多步。</translation>
    </message>
    <message>
        <source>The route must take fewer steps than this.</source>
        <translation>路线的步数必须小于这个数。</translation>
    </message>
    <message>
        <source>The route scores {score} in {steps}, and none is better.</source>
        <translation>这条路线用 {steps}得到 {score} 分，没有更好的了。</translation>
    </message>
    <message>
        <source>The route takes {steps}, and none is shorter.</source>
        <translation>这条路线需要 {steps}，没有更短的了。</translation>
    </message>
    <message>
        <source>The same seed tries the same inputs.</source>
        <translation>相同的种子会尝试相同的输入。</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜索过程</translation>
    </message>
    <message>
        <source>The search for the shortest route did not finish. {known}.</source>
        <translation>求最短路线的搜索没有完成。{known}。</translation>
    </message>
    <message>
        <source>The search from here did not finish.</source>
        <translation>从这里出发的搜索没有完成。</translation>
    </message>
    <message>
        <source>The search goes on past the goal while a longer route could score more.</source>
        <translation>只要更长的路线还可能得分更高，达成目标后搜索就会继续。</translation>
    </message>
    <message>
        <source>The search would go on, but only its first {count:,} states are shown.</source>
        <translation>搜索尚未结束，但只演示前 {count:,} 个状态。</translation>
    </message>
    <message>
        <source>The shaded cells can be reached.</source>
        <translation>着色的格子可以到达。</translation>
    </message>
    <message>
        <source>The shortest route needs {steps}, which passes the limit.</source>
        <translation>最短路线需要 {steps}，超出了限制。</translation>
    </message>
    <message>
        <source>The shortest route that takes {all} and comes back has {steps}.</source>
        <translation>走遍{all}再回到起点的最短路线是 {steps}。</translation>
    </message>
    <message>
        <source>The shortest route that takes {all} and then leaves has {steps}.</source>
        <translation>走遍{all}再到出口的最短路线是 {steps}。</translation>
    </message>
    <message>
        <source>The shortest route that takes {all} has {steps}.</source>
        <translation>走遍{all}的最短路线是 {steps}。</translation>
    </message>
    <message>
        <source>The shortest route to the exit takes {steps}.</source>
        <translation>到出口的最短路线是 {steps}。</translation>
    </message>
    <message>
        <source>The slowest run took {seconds:.3f} s, and the peak memory was {megabytes} MB.</source>
        <translation>最慢的一次运行用时 {seconds:.3f} 秒，内存峰值为 {megabytes} MB。</translation>
    </message>
    <message>
        <source>The stack overflows at line {line}.</source>
        <translation>第 {line} 行发生栈溢出。</translation>
    </message>
    <message>
        <source>The system ended the program: {fault}.</source>
        <translation>系统终止了程序：{fault}。</translation>
    </message>
    <message>
        <source>The tenth key counts too</source>
        <translation>第十把钥匙也算数</translation>
    </message>
    <message>
        <source>The test cannot be run</source>
        <translation>无法进行测试</translation>
    </message>
    <message>
        <source>The text typed for case {number} has an error.</source>
        <translation>为用例 {number} 输入的文本有错误。</translation>
    </message>
    <message>
        <source>The walk from start to end, and then the whole route.</source>
        <translation>从头到尾的行走过程，最后是整条路线。</translation>
    </message>
    <message>
        <source>The whole search, as GIF (*.gif)</source>
        <translation>整个搜索过程，GIF (*.gif)</translation>
    </message>
    <message>
        <source>The worksheet was printed.</source>
        <translation>练习卷已打印。</translation>
    </message>
    <message>
        <source>The {count} walkers need {steps} in all to take {all}.</source>
        <translation>{count} 个行走者走遍{all}，一共需要 {steps}。</translation>
    </message>
    <message>
        <source>The {format} format cannot hold this.</source>
        <translation>{format} 格式无法保存这些内容。</translation>
    </message>
    <message>
        <source>The {format} format has no place for the names of cases.</source>
        <translation>{format} 格式无法保存用例名称。</translation>
    </message>
    <message>
        <source>There are no hints while the answer is hidden.</source>
        <translation>隐藏答案时不提供提示。</translation>
    </message>
    <message>
        <source>There are no moves to paste. Copy a string such as RRDDL first.</source>
        <translation>没有可粘贴的走法。请先复制一串走法，例如 RRDDL。</translation>
    </message>
    <message>
        <source>There are several ways to {found}, and each takes a key.</source>
        <translation>有几条路通向{found}，每条都需要钥匙。</translation>
    </message>
    <message>
        <source>There are several ways to {found}, and each takes {needs} and more.</source>
        <translation>有几条路通向{found}，每条都需要 {needs} 和别的钥匙。</translation>
    </message>
    <message>
        <source>There is no answer yet.</source>
        <translation>还没有答案。</translation>
    </message>
    <message>
        <source>There is no exit on the board.</source>
        <translation>地图上没有出口。</translation>
    </message>
    <message>
        <source>There is no route. The Why tab gives the reason.</source>
        <translation>没有可行路线。“原因”页给出了解释。</translation>
    </message>
    <message>
        <source>These small cases take {seconds:.2f} s or more, and the judge allows about {allowed:g} s.</source>
        <translation>这些小用例至少需要 {seconds:.2f} 秒，而原题的时限约为 {allowed:g} 秒。</translation>
    </message>
    <message>
        <source>This board is too large to show: it has {count} cells, and the search is shown on up to {most}.</source>
        <translation>地图太大，无法演示：它有 {count} 格，而搜索演示最多支持 {most} 格。</translation>
    </message>
    <message>
        <source>This does not look like C, C++, Java or Python.</source>
        <translation>这看起来不是 C、C++、Java 或 Python 代码。</translation>
    </message>
    <message>
        <source>This is an example to draw on. Or:</source>
        <translation>这是示例，可以直接在上面画。或者：</translation>
    </message>
    <message>
        <source>This is still a draft: {fault}.</source>
        <translation>这还只是草稿：{fault}。</translation>
    </message>
    <message>
        <source>This judge allows at most {most} cases in a file.</source>
        <translation>原题的一个文件最多有 {most} 个用例。</translation>
    </message>
    <message>
        <source>This judge allows at most {most} keys.</source>
        <translation>原题最多允许 {most} 把钥匙。</translation>
    </message>
    <message>
        <source>This judge allows {least} to {most} jewels.</source>
        <translation>原题允许 {least} 到 {most} 颗宝石。</translation>
    </message>
    <message>
        <source>This judge allows {least} to {most} rows and columns.</source>
        <translation>原题允许的行数和列数是 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>This judge allows {least} to {most} targets.</source>
        <translation>原题允许 {least} 到 {most} 个目标点。</translation>
    </message>
    <message>
        <source>This judge gives only mazes.</source>
        <translation>原题的地图都是迷宫。</translation>
    </message>
    <message>
        <source>This judge gives only puzzles that can be solved.</source>
        <translation>原题只给出有解的谜题。</translation>
    </message>
    <message>
        <source>This judge has exactly one target.</source>
        <translation>原题恰好有一个目标点。</translation>
    </message>
    <message>
        <source>This judge takes one case in a file.</source>
        <translation>原题的一个文件只有一个用例。</translation>
    </message>
    <message>
        <source>This judge wants a step limit.</source>
        <translation>原题要求有步数限制。</translation>
    </message>
    <message>
        <source>This moment, as PDF (*.pdf)</source>
        <translation>当前画面，PDF (*.pdf)</translation>
    </message>
    <message>
        <source>This moment, as PNG (*.png)</source>
        <translation>当前画面，PNG (*.png)</translation>
    </message>
    <message>
        <source>This moment, as SVG (*.svg)</source>
        <translation>当前画面，SVG (*.svg)</translation>
    </message>
    <message>
        <source>This puzzle now needs the keymaze format: {reason}</source>
        <translation>这个谜题现在需要 keymaze 格式：{reason}</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>时间超限</translation>
    </message>
    <message>
        <source>To spare</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>To the start, or the end</source>
        <translation>跳到开头或结尾</translation>
    </message>
    <message>
        <source>Too late: from here the goal cannot be met within the limit.</source>
        <translation>来不及了：从这里出发，无法在限制内达成目标。</translation>
    </message>
    <message>
        <source>Too late: from here the goal is {steps} away, which passes the limit.</source>
        <translation>来不及了：从这里到目标还要 {steps}，会超出限制。</translation>
    </message>
    <message>
        <source>Too much memory</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>输出超限</translation>
    </message>
    <message>
        <source>Too slow: the goal can be met, but not with {limit}.</source>
        <translation>来不及：目标可以达成，但 {limit} 时不行。</translation>
    </message>
    <message>
        <source>Too slow: the shortest route needs {steps}, and the limit is {number}.</source>
        <translation>来不及：最短路线需要 {steps}，而限制是 {number}。</translation>
    </message>
    <message>
        <source>Too slow: the shortest route needs {steps}, and {judge} allows at most {limit}.</source>
        <translation>来不及：最短路线需要 {steps}，而 {judge} 要求步数不超过 {limit}。</translation>
    </message>
    <message>
        <source>Too slow: the shortest route needs {steps}, and {judge} wants fewer than {limit}.</source>
        <translation>来不及：最短路线需要 {steps}，而 {judge} 要求步数小于 {limit}。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Tracing back</source>
        <translation>倒推路线</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入文字</translation>
    </message>
    <message>
        <source>Understand the answer</source>
        <translation>理解答案</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unfinished (out of memory)</source>
        <translation>未完成（内存不足）</translation>
    </message>
    <message>
        <source>Unfinished (out of time)</source>
        <translation>未完成（时间用完）</translation>
    </message>
    <message>
        <source>Unfinished (stopped)</source>
        <translation>未完成（已停止）</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Use the tool; once for each corner</source>
        <translation>使用工具；每个角按一次</translation>
    </message>
    <message>
        <source>Visit all targets</source>
        <translation>访问所有目标点</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Walk it yourself</source>
        <translation>自己走一走</translation>
    </message>
    <message>
        <source>Walk onto a jewel to score its value. Each letter counts once.</source>
        <translation>走到宝石上即可得到它的分值。每个字母只算一次。</translation>
    </message>
    <message>
        <source>Walk onto a key to take it.</source>
        <translation>走到钥匙上即可拿起它。</translation>
    </message>
    <message>
        <source>Walk onto a key to take it. It opens every door of its letter, and is never used up.</source>
        <translation>走到钥匙上即可拿起它。它能打开所有相同字母的门，并且可以反复使用。</translation>
    </message>
    <message>
        <source>Walk onto a target to visit it.</source>
        <translation>走到目标点上即算访问了它。</translation>
    </message>
    <message>
        <source>Walk with the arrow keys or W, A, S and D, or click where to go.</source>
        <translation>用方向键或 W、A、S、D 行走，也可以单击要去的格子。</translation>
    </message>
    <message>
        <source>Walk with the arrow keys or WASD, or tap a cell in line with the walker. Z undoes a step. Where there are several walkers, tap one or press its number.</source>
        <translation>用方向键或 WASD 行走，也可以点击与行走者同行或同列的格子。按 Z 撤销一步。有多个行走者时，点击它或按它的编号来切换。</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>行走者</translation>
    </message>
    <message>
        <source>Walker {number}</source>
        <translation>行走者 {number}</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>行走者</translation>
    </message>
    <message>
        <source>Walkers share their keys. One moves at a time, and their steps are added up.</source>
        <translation>行走者共用钥匙。每次只有一个移动，步数合并计算。</translation>
    </message>
    <message>
        <source>Walking onto a key, target or jewel takes it. A key is never used up, and opens every door of its letter. A jewel counts once. An exit can be crossed and returned to.</source>
        <translation>走到钥匙、目标点或宝石上即可取得它。钥匙不会用掉，能打开同一字母的所有门。每颗宝石只计一次。出口可以先经过，之后再回来。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Walled off</source>
        <translation>被墙隔断</translation>
    </message>
    <message>
        <source>Walled off: no exit could be reached even if every door stood open.</source>
        <translation>被墙隔开：即使所有的门都开着，也到不了任何出口。</translation>
    </message>
    <message>
        <source>Walled off: {lost} cannot be reached.</source>
        <translation>被墙隔开：到不了{lost}。</translation>
    </message>
    <message>
        <source>Walled off: {lost} could not be reached even if every door stood open.</source>
        <translation>被墙隔开：即使所有的门都开着，也到不了{lost}。</translation>
    </message>
    <message>
        <source>Watch the usual search find the answer</source>
        <translation>观看常规搜索如何找到答案</translation>
    </message>
    <message>
        <source>Watch the walker follow the best route</source>
        <translation>观看最优路线的行走过程</translation>
    </message>
    <message>
        <source>What a correct program prints.</source>
        <translation>正确的程序应当输出的内容。</translation>
    </message>
    <message>
        <source>What you see here is unsaved, and reloading would replace it.</source>
        <translation>当前内容尚未保存，重新载入会替换它。</translation>
    </message>
    <message>
        <source>Where the goal is only to collect every key, there may be up to four walkers. They share their keys, one moves at a time, and their steps are added up.</source>
        <translation>目标只是集齐钥匙时，最多可以有四个行走者。他们共用钥匙，每次只有一个移动，步数合计。</translation>
    </message>
    <message>
        <source>Where the steps run out</source>
        <translation>步数用完的位置</translation>
    </message>
    <message>
        <source>Whether another order of pickups is as good was too hard to settle.</source>
        <translation>计算量太大，没能确定是否有同样好的其他拾取顺序。</translation>
    </message>
    <message>
        <source>Which file did you submit?</source>
        <translation>你提交的是哪个文件？</translation>
    </message>
    <message>
        <source>Which judge is it from?</source>
        <translation>它来自哪道题？</translation>
    </message>
    <message>
        <source>Which key opens the way to which</source>
        <translation>哪把钥匙通向哪里</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why This Answer</source>
        <translation>为什么是这个答案</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>With jewels ignored, {steps} would do.</source>
        <translation>不考虑宝石的话，{steps}就够了。</translation>
    </message>
    <message>
        <source>With no doors, the way between two places is the same whatever is held. So one flood from the start and one from each jewel give every distance that a route can need.</source>
        <translation>没有门时，两点之间怎么走与持有什么无关。所以从起点和每颗宝石各做一次广搜，就得到了路线可能用到的全部距离。</translation>
    </message>
    <message>
        <source>With only the cell in “visited”, this search would answer {count}.</source>
        <translation>如果“visited”只记录格子，这个搜索会回答 {count}。</translation>
    </message>
    <message>
        <source>With only the cell in “visited”, this search would call the puzzle impossible.</source>
        <translation>如果“visited”只记录格子，这个搜索会误判为无解。</translation>
    </message>
    <message>
        <source>With over {many} jewels, a limit can be proved for at most {most} keys and jewels together.</source>
        <translation>宝石超过 {many} 颗时，钥匙和宝石合计不能超过 {most} 个，否则无法证明步数限制。</translation>
    </message>
    <message>
        <source>With the limit lifted, the shortest route takes {steps}.</source>
        <translation>不限步数时，最短路线是 {steps}。</translation>
    </message>
    <message>
        <source>With {limit} the best score would be {score}.</source>
        <translation>{limit} 时，最高得分将是 {score}。</translation>
    </message>
    <message>
        <source>With {limit}, that leaves {steps} to spare.</source>
        <translation>{limit} 时，还剩 {steps}。</translation>
    </message>
    <message>
        <source>With {limit}, there is no step to spare.</source>
        <translation>{limit} 时，一步都不剩。</translation>
    </message>
    <message>
        <source>With {limit}: impossible</source>
        <translation>{limit} 时：无解</translation>
    </message>
    <message>
        <source>With {limit}: not tried</source>
        <translation>{limit} 时：未尝试</translation>
    </message>
    <message>
        <source>With {limit}: score {score}</source>
        <translation>{limit} 时：得分 {score}</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>练习卷 (PDF)</translation>
    </message>
    <message>
        <source>Write moves as U, D, L and R, after the number of the walker that makes them.</source>
        <translation>走法用 U、D、L、R（上、下、左、右）表示，前面写上行走者的编号。</translation>
    </message>
    <message>
        <source>Write moves as U, D, L and R.</source>
        <translation>走法用 U、D、L、R（上、下、左、右）表示。</translation>
    </message>
    <message>
        <source>Writing {name}…</source>
        <translation>正在写入 {name}…</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Wrong layout</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>You cannot go there: {reason}.</source>
        <translation>不能往那里走：{reason}。</translation>
    </message>
    <message>
        <source>You have run out of steps.</source>
        <translation>步数已经用完。</translation>
    </message>
    <message>
        <source>You may cross an exit and come back to it.</source>
        <translation>可以先经过出口，之后再回来。</translation>
    </message>
    <message>
        <source>You met the goal, and beat the best route that the unfinished search found!</source>
        <translation>你达成了目标，而且胜过了未完成的搜索找到的最好路线！</translation>
    </message>
    <message>
        <source>You met the goal, and no route is better!</source>
        <translation>你达成了目标，没有更好的路线了！</translation>
    </message>
    <message>
        <source>You met the goal, but over the limit.</source>
        <translation>你达成了目标，但超出了步数限制。</translation>
    </message>
    <message>
        <source>You met the goal, but over the limit. No route fits it.</source>
        <translation>你达成了目标，但超出了步数限制。没有路线能满足这个限制。</translation>
    </message>
    <message>
        <source>You met the goal. The best route is better: {best}.</source>
        <translation>你达成了目标。最优路线更好：{best}。</translation>
    </message>
    <message>
        <source>You met the goal. {answer}</source>
        <translation>你达成了目标。{answer}</translation>
    </message>
    <message>
        <source>You scored {score} in {steps}, and no route is better.</source>
        <translation>你用 {steps}得了 {score} 分，没有更好的路线了。</translation>
    </message>
    <message>
        <source>You scored {score} in {steps}.</source>
        <translation>你用 {steps}得了 {score} 分。</translation>
    </message>
    <message>
        <source>You scored {score} in {steps}; the best is {best_score} in {best_steps}.</source>
        <translation>你用 {steps}得了 {score} 分；最优是用 {best_steps}得 {best_score} 分。</translation>
    </message>
    <message>
        <source>You took {steps}, and no route is shorter.</source>
        <translation>你走了 {steps}，没有更短的路线了。</translation>
    </message>
    <message>
        <source>You took {steps}, which is over the limit.</source>
        <translation>你走了 {steps}，超出了限制。</translation>
    </message>
    <message>
        <source>You took {steps}, which is over the limit. No route fits it.</source>
        <translation>你走了 {steps}，超出了限制。没有路线能满足这个限制。</translation>
    </message>
    <message>
        <source>You took {steps}, which is over the limit; the best is {best}.</source>
        <translation>你走了 {steps}，超出了限制；最优步数是 {best}。</translation>
    </message>
    <message>
        <source>You took {steps}.</source>
        <translation>你走了 {steps}。</translation>
    </message>
    <message>
        <source>You took {steps}; the best is {best}.</source>
        <translation>你走了 {steps}；最优步数是 {best}。</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Your program printed</source>
        <translation>你的程序的输出</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>a DLL is missing; compile with -static</source>
        <translation>缺少 DLL；请加上 -static 编译</translation>
    </message>
    <message>
        <source>a DLL is of the wrong version; compile with -static</source>
        <translation>某个 DLL 的版本不对；请加上 -static 编译</translation>
    </message>
    <message>
        <source>a board can be at most {side} x {side}</source>
        <translation>地图最大为 {side} x {side}</translation>
    </message>
    <message>
        <source>a board can hold at most {count} jewels</source>
        <translation>一张地图最多有 {count} 颗宝石</translation>
    </message>
    <message>
        <source>a board needs at least one row and one column</source>
        <translation>地图至少要有一行一列</translation>
    </message>
    <message>
        <source>a limit of {number}</source>
        <translation>限制为 {number}</translation>
    </message>
    <message>
        <source>a page holds at most {most:,} cells in all, not {count:,}</source>
        <translation>一个网页总共最多容纳 {most:,} 个格子，而这里有 {count:,} 个</translation>
    </message>
    <message>
        <source>a page holds at most {most} cases, not {count:,}</source>
        <translation>一个网页最多容纳 {most} 个用例，而这里有 {count:,} 个</translation>
    </message>
    <message>
        <source>a wall is in the way</source>
        <translation>有墙挡着</translation>
    </message>
    <message>
        <source>a worksheet holds at most {most:,} cases, not {count:,}</source>
        <translation>练习卷最多容纳 {most:,} 个用例，而这里有 {count:,} 个</translation>
    </message>
    <message>
        <source>access violation</source>
        <translation>非法内存访问</translation>
    </message>
    <message>
        <source>after case {number}: {cause}</source>
        <translation>用例 {number} 之后：{cause}</translation>
    </message>
    <message>
        <source>all the keys</source>
        <translation>集齐所有钥匙</translation>
    </message>
    <message>
        <source>all the keys and then an exit</source>
        <translation>集齐所有钥匙后到达出口</translation>
    </message>
    <message>
        <source>all the keys and then the start</source>
        <translation>集齐所有钥匙后回到起点</translation>
    </message>
    <message>
        <source>an exit</source>
        <translation>到达出口</translation>
    </message>
    <message>
        <source>as in the sample</source>
        <translation>与样例一致</translation>
    </message>
    <message>
        <source>beam search over landmarks</source>
        <translation>关键点上的束搜索</translation>
    </message>
    <message>
        <source>cannot write {name}: {reason}</source>
        <translation>无法写入 {name}：{reason}</translation>
    </message>
    <message>
        <source>case {case} has no answer, as {fault}</source>
        <translation>用例 {case} 没有答案，因为{fault}</translation>
    </message>
    <message>
        <source>case {case} has too many keys, doors, jewels and exits; a page plays at most {most:,}</source>
        <translation>用例 {case} 的钥匙、门、宝石和出口太多；网页最多支持 {most:,} 个</translation>
    </message>
    <message>
        <source>case {case} is unfinished, and has no proved answer in the export</source>
        <translation>用例 {case} 的搜索未完成，导出的内容中没有它经过证明的答案</translation>
    </message>
    <message>
        <source>case {case} is {rows} × {columns}, and a page plays boards of at most {most} × {most}</source>
        <translation>用例 {case} 的大小是 {rows} × {columns}，而网页最大支持 {most} × {most} 的地图</translation>
    </message>
    <message>
        <source>case {number}: {reason}</source>
        <translation>用例 {number}：{reason}</translation>
    </message>
    <message>
        <source>collect every key</source>
        <translation>集齐所有钥匙</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>door {door} cannot be opened</source>
        <translation>门 {door} 打不开</translation>
    </message>
    <message>
        <source>door {door} needs key {key}</source>
        <translation>门 {door} 需要钥匙 {key}</translation>
    </message>
    <message>
        <source>doors {doors} cannot be opened</source>
        <translation>门 {doors} 打不开</translation>
    </message>
    <message>
        <source>each jewel is a capital and a whole number, as in “A=30 B=500”</source>
        <translation>每颗宝石写成一个大写字母和一个整数，例如“A=30 B=500”</translation>
    </message>
    <message>
        <source>each line here begins with its number; copy the text again without the numbers</source>
        <translation>这里的每一行都以行号开头；请重新复制，不要带上行号</translation>
    </message>
    <message>
        <source>each row here is an array of tiles; write it as one string, as in “@.a”</source>
        <translation>这里的每一行都是图块数组；请写成一个字符串，例如“@.a”</translation>
    </message>
    <message>
        <source>each row of this array goes in plain quotes, with commas between</source>
        <translation>这个数组的每一行都要放在英文引号里，并用逗号分隔</translation>
    </message>
    <message>
        <source>en</source>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>every key</source>
        <translation>所有钥匙</translation>
    </message>
    <message>
        <source>every target</source>
        <translation>所有目标点</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>可行</translation>
    </message>
    <message>
        <source>flood fill</source>
        <translation>泛洪填充</translation>
    </message>
    <message>
        <source>heap corruption</source>
        <translation>堆损坏</translation>
    </message>
    <message>
        <source>in {format} every jewel is worth {value}</source>
        <translation>{format} 中每颗宝石的价值都是 {value}</translation>
    </message>
    <message>
        <source>in {format} the goal is {own}, not {other}</source>
        <translation>{format} 的目标是{own}，而不是{other}</translation>
    </message>
    <message>
        <source>it no longer holds a puzzle</source>
        <translation>文件里已经没有谜题</translation>
    </message>
    <message>
        <source>it was aborted, or overran an array on the stack</source>
        <translation>程序被中止，或栈上的数组越界</translation>
    </message>
    <message>
        <source>jewel {letter} has no value; raise M and list one for it</source>
        <translation>宝石 {letter} 没有价值；请增大 M 并给它写上价值</translation>
    </message>
    <message>
        <source>jewel {letter} has two values; a letter is one jewel</source>
        <translation>宝石 {letter} 有两个价值；一个字母只代表一颗宝石</translation>
    </message>
    <message>
        <source>jewel {letter} is not on the board, so its value would be lost; place it, or make it 0</source>
        <translation>宝石 {letter} 不在地图上，它的价值将会丢失；请放置它，或把价值改为 0</translation>
    </message>
    <message>
        <source>jewels: up to {count}</source>
        <translation>宝石最多 {count} 颗</translation>
    </message>
    <message>
        <source>key sets: {count:,}</source>
        <translation>钥匙集合：{count:,}</translation>
    </message>
    <message>
        <source>key {key}</source>
        <translation>钥匙 {key}</translation>
    </message>
    <message>
        <source>keys {keys}</source>
        <translation>钥匙 {keys}</translation>
    </message>
    <message>
        <source>keys: up to {count}</source>
        <translation>钥匙最多 {count} 把</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>line {line} is no part of the case, and was skipped</source>
        <translation>第 {line} 行不属于这个用例，已跳过</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>lines must end in LF alone, and this is the first that does not</source>
        <translation>每行必须只以 LF 结尾，这是第一个不符合的行</translation>
    </message>
    <message>
        <source>max-steps takes a whole number; for no limit, delete the line</source>
        <translation>max-steps 必须是整数；不限步数时请删除这一行</translation>
    </message>
    <message>
        <source>needs {steps}</source>
        <translation>需要 {steps}</translation>
    </message>
    <message>
        <source>needs {steps}, and the limit is {most}</source>
        <translation>需要 {steps}，限制是 {most}</translation>
    </message>
    <message>
        <source>needs {steps}, and {limit}</source>
        <translation>需要 {steps}，而 {limit}</translation>
    </message>
    <message>
        <source>no header gives the size here, so each row needs a line of its own</source>
        <translation>这里没有首行给出大小，所以地图的每一行都必须单独成行</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>no route fits the limit</source>
        <translation>没有路线能满足限制</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>numbers here are whole, and in plain digits, as in “1000000”</source>
        <translation>这里的数字必须是只用数字写成的整数，例如“1000000”</translation>
    </message>
    <message>
        <source>only a single start with floor on all eight sides can be split in four</source>
        <translation>只有起点唯一且周围八格都是空地时，才能拆分为四个</translation>
    </message>
    <message>
        <source>row {row} spells a word, and would be taken for a heading</source>
        <translation>第 {row} 行恰好拼成一个单词，会被当成标题</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>score {score}</source>
        <translation>得分 {score}</translation>
    </message>
    <message>
        <source>sets: {count:,}</source>
        <translation>集合：{count:,}</translation>
    </message>
    <message>
        <source>several starts need “keymaze 2” on the first line</source>
        <translation>有多个起点时，第一行必须是“keymaze 2”</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>栈溢出</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>table of subsets</source>
        <translation>子集动态规划</translation>
    </message>
    <message>
        <source>target {key}</source>
        <translation>目标点 {key}</translation>
    </message>
    <message>
        <source>targets {keys}</source>
        <translation>目标点 {keys}</translation>
    </message>
    <message>
        <source>targets: up to {count}</source>
        <translation>目标点最多 {count} 个</translation>
    </message>
    <message>
        <source>that is a program, and would be lost; choose another name</source>
        <translation>这是一个程序文件，覆盖会使它丢失；请换一个文件名</translation>
    </message>
    <message>
        <source>that is off the board</source>
        <translation>那里在地图之外</translation>
    </message>
    <message>
        <source>the array breaks off here; each row goes in quotes, and “]” comes after the last</source>
        <translation>数组在这里中断了；每一行都要加引号，最后一行之后要有“]”</translation>
    </message>
    <message>
        <source>the board has no exit, and the judge always gives one</source>
        <translation>地图上没有出口，而原题总会给出出口</translation>
    </message>
    <message>
        <source>the board has no start</source>
        <translation>地图上没有起点</translation>
    </message>
    <message>
        <source>the board has {count} exits, and the judge wants exactly one</source>
        <translation>地图上有 {count} 个出口，而原题要求恰好一个</translation>
    </message>
    <message>
        <source>the board has {count} starts, and can have at most {most}</source>
        <translation>棋盘上有 {count} 个起点，最多只能有 {most} 个</translation>
    </message>
    <message>
        <source>the board has {count} starts, and needs exactly one</source>
        <translation>地图上有 {count} 个起点，而起点必须恰好一个</translation>
    </message>
    <message>
        <source>the board has {found} $, but “jewels:” lists {listed}; give each one a letter and a value</source>
        <translation>地图上有 {found} 个 $，但“jewels:”列出了 {listed} 个；请给每一个都写上字母和价值</translation>
    </message>
    <message>
        <source>the board is {rows} x {columns}, and the judge allows {span} each way</source>
        <translation>地图是 {rows} x {columns}，而原题允许的边长是 {span}</translation>
    </message>
    <message>
        <source>the count of cases is {count}, but the file has {found}; mend the count, or the cases</source>
        <translation>用例数写的是 {count}，但文件里有 {found} 个；请修正用例数或用例</translation>
    </message>
    <message>
        <source>the exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>the fewest steps to an exit</source>
        <translation>到出口的最少步数</translation>
    </message>
    <message>
        <source>the fewest steps to collect them all</source>
        <translation>全部集齐的最少步数</translation>
    </message>
    <message>
        <source>the fewest steps to collect them all and leave</source>
        <translation>全部集齐再到出口的最少步数</translation>
    </message>
    <message>
        <source>the fewest steps to collect them all and return</source>
        <translation>全部集齐再回到起点的最少步数</translation>
    </message>
    <message>
        <source>the file begins with a byte order mark; save it as plain UTF-8</source>
        <translation>文件以字节顺序标记（BOM）开头；请保存为不带 BOM 的 UTF-8</translation>
    </message>
    <message>
        <source>the file has {count} cases, and the judge allows {most}</source>
        <translation>文件有 {count} 个用例，而原题最多允许 {most} 个</translation>
    </message>
    <message>
        <source>the file is past the limit of 1,000,000 cases</source>
        <translation>文件超过了 1,000,000 个用例的上限</translation>
    </message>
    <message>
        <source>the file is past the limit of {size} MB</source>
        <translation>文件超过了 {size} MB 的上限</translation>
    </message>
    <message>
        <source>the first line should read “keymaze 1”</source>
        <translation>第一行应当是“keymaze 1”</translation>
    </message>
    <message>
        <source>the goal is one of {goals}</source>
        <translation>目标必须是以下之一：{goals}</translation>
    </message>
    <message>
        <source>the header says {columns} columns and {rows} rows, but the board has {rows} columns and {columns} rows; width and height are swapped, since {format} gives the width first</source>
        <translation>首行写的是 {columns} 列 {rows} 行，但地图有 {rows} 列 {columns} 行；宽和高写反了，{format} 是先写宽度的</translation>
    </message>
    <message>
        <source>the header says {rows} rows and {columns} columns, but the board has {columns} rows and {rows} columns; width and height are swapped, since {format} gives the rows first</source>
        <translation>首行写的是 {rows} 行 {columns} 列，但地图有 {columns} 行 {rows} 列；宽和高写反了，{format} 是先写行数的</translation>
    </message>
    <message>
        <source>the judge has a wall all round the board</source>
        <translation>原题的地图四周都是墙</translation>
    </message>
    <message>
        <source>the judge has no blank line here</source>
        <translation>原题在这里没有空行</translation>
    </message>
    <message>
        <source>the judge has no blank line inside a case</source>
        <translation>原题的用例内部没有空行</translation>
    </message>
    <message>
        <source>the judge has no such spacing; this line should read “{line}”</source>
        <translation>原题没有这样的空白；这一行应当是“{line}”</translation>
    </message>
    <message>
        <source>the judge has one empty line here</source>
        <translation>原题在这里恰好有一个空行</translation>
    </message>
    <message>
        <source>the judge wants a header, “{header}”, above these rows</source>
        <translation>原题要求在这些行上方有首行“{header}”</translation>
    </message>
    <message>
        <source>the judge wants a line that reads “{line}” here</source>
        <translation>原题要求这里有一行“{line}”</translation>
    </message>
    <message>
        <source>the judge writes “{wanted}” here, not “{found}”</source>
        <translation>原题在这里写的是“{wanted}”，而不是“{found}”</translation>
    </message>
    <message>
        <source>the name {name} must end in one of {kinds}</source>
        <translation>文件名 {name} 必须以下列之一结尾：{kinds}</translation>
    </message>
    <message>
        <source>the name {name} must end in {suffix}</source>
        <translation>文件名 {name} 必须以 {suffix} 结尾</translation>
    </message>
    <message>
        <source>the number of jewels</source>
        <translation>宝石的数量</translation>
    </message>
    <message>
        <source>the number of starts is {count}, and in {format} it is {wanted}</source>
        <translation>起点有 {count} 个，而 {format} 要求 {wanted} 个</translation>
    </message>
    <message>
        <source>the number of targets</source>
        <translation>目标点的数量</translation>
    </message>
    <message>
        <source>the paper is too small for a worksheet</source>
        <translation>纸张太小，排不下练习卷</translation>
    </message>
    <message>
        <source>the printer did not start</source>
        <translation>打印机没有启动</translation>
    </message>
    <message>
        <source>the puzzles came from {name}; choose another name</source>
        <translation>谜题正是从 {name} 读入的，请换一个文件名</translation>
    </message>
    <message>
        <source>the sample has “{answer}”</source>
        <translation>样例输出为“{answer}”</translation>
    </message>
    <message>
        <source>the value of {letter}</source>
        <translation>{letter} 的价值</translation>
    </message>
    <message>
        <source>the values add up to {total}, and the judge allows {most}</source>
        <translation>价值总和是 {total}，而原题最多允许 {most}</translation>
    </message>
    <message>
        <source>there is no exit</source>
        <translation>没有出口</translation>
    </message>
    <message>
        <source>there is no puzzle here, but there is text in another encoding; save the file as UTF-8</source>
        <translation>这里没有谜题，但有使用其他编码的文字；请把文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>there is no puzzle here: no line looks like a header with a board below it</source>
        <translation>这里没有谜题：找不到下面跟着地图的首行</translation>
    </message>
    <message>
        <source>there is no puzzle here: the text is empty</source>
        <translation>这里没有谜题：文本是空的</translation>
    </message>
    <message>
        <source>there is no walker {number}</source>
        <translation>没有第 {number} 个行走者</translation>
    </message>
    <message>
        <source>there is still no case after 256 KB of text; keep only the cases</source>
        <translation>读了 256 KB 文本仍然没有用例；请只保留用例</translation>
    </message>
    <message>
        <source>these tiles belong to no case; mend the case, or delete them</source>
        <translation>这些图块不属于任何用例；请修正用例，或删除它们</translation>
    </message>
    <message>
        <source>these tiles have no header; put “{header}” above them</source>
        <translation>这些图块前面没有首行；请在上方加上“{header}”</translation>
    </message>
    <message>
        <source>this board is past the limit of 26 targets or jewels</source>
        <translation>这张地图超过了 26 个目标点或宝石的上限</translation>
    </message>
    <message>
        <source>this board is past the limit of {side} x {side} cells</source>
        <translation>这张地图超过了 {side} x {side} 格的上限</translation>
    </message>
    <message>
        <source>this case has no board; put its rows below it</source>
        <translation>这个用例没有地图；请在下面写出各行</translation>
    </message>
    <message>
        <source>this case is not on lines as the judge has them; `keymaze convert` lays it out</source>
        <translation>这个用例的分行方式与原题不同；`keymaze convert` 可以重新排版</translation>
    </message>
    <message>
        <source>this could be any of {names}, and their answers may differ; choose with --format</source>
        <translation>这可能是 {names} 中的任何一种，而它们的答案可能不同；请用 --format 指定</translation>
    </message>
    <message>
        <source>this file was made by a newer Keymaze; upgrade to open it</source>
        <translation>这个文件是由更新版本的 Keymaze 创建的；请升级后再打开</translation>
    </message>
    <message>
        <source>this header says {rows} rows, but the board ends after {found}; add rows, or mend the header</source>
        <translation>这个首行写的是 {rows} 行，但地图只有 {found} 行；请补上各行，或修正首行</translation>
    </message>
    <message>
        <source>this header should read “{header}”, in plain digits on one line</source>
        <translation>首行应当是“{header}”，用普通数字写在同一行</translation>
    </message>
    <message>
        <source>this is in none of Keymaze&apos;s formats, which are {names}</source>
        <translation>这不是 Keymaze 支持的任何一种格式；支持的格式有 {names}</translation>
    </message>
    <message>
        <source>this is not a text file; copy the puzzle out of it, or save it as plain text</source>
        <translation>这不是文本文件；请把谜题复制出来，或另存为纯文本</translation>
    </message>
    <message>
        <source>this line has characters in another encoding; save the file as UTF-8</source>
        <translation>这一行有使用其他编码的字符；请把文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>this line is not a row, but it stands between rows; mend it, or delete it</source>
        <translation>这一行不是地图的一行，却夹在地图中间；请修正或删除</translation>
    </message>
    <message>
        <source>this line should read “{line}”</source>
        <translation>这一行应当是“{line}”</translation>
    </message>
    <message>
        <source>this looks like a header, and {format} has none</source>
        <translation>这一行看起来像首行，但 {format} 没有首行</translation>
    </message>
    <message>
        <source>this puzzle cannot be solved, and the judge gives only those that can</source>
        <translation>这个谜题无解，而原题只给出有解的谜题</translation>
    </message>
    <message>
        <source>this row has {tiles}, but the header says {columns} columns</source>
        <translation>这一行有 {tiles}，但首行写的是 {columns} 列</translation>
    </message>
    <message>
        <source>this row has {tiles}, but the others have {columns}</source>
        <translation>这一行有 {tiles}，而其他行有 {columns} 个</translation>
    </message>
    <message>
        <source>this row is one more than the {rows} that the header says; delete it, or mend the header</source>
        <translation>首行写的是 {rows} 行，这一行是多出来的；请删除它，或修正首行</translation>
    </message>
    <message>
        <source>this target is repeated, and the judge wants it once</source>
        <translation>这个目标点重复了，而原题要求它恰好出现一次</translation>
    </message>
    <message>
        <source>this text is not the rows of one board</source>
        <translation>这段文本不是同一张地图的各行</translation>
    </message>
    <message>
        <source>too far</source>
        <translation>太远</translation>
    </message>
    <message>
        <source>visit every target</source>
        <translation>访问所有目标点</translation>
    </message>
    <message>
        <source>walls block the way</source>
        <translation>被墙挡住了</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>write “max-steps:” and “jewels:” just so, between a case&apos;s “goal:” and its board</source>
        <translation>“max-steps:”和“jewels:”必须原样书写，放在用例的“goal:”和地图之间</translation>
    </message>
    <message>
        <source>{answer}. {reason}</source>
        <translation>{answer}。{reason}</translation>
    </message>
    <message>
        <source>{answer}: {why}</source>
        <translation>{answer}：{why}</translation>
    </message>
    <message>
        <source>{cause}. Otherwise {other}</source>
        <translation>{cause}。如果不是这个原因，那么{other}</translation>
    </message>
    <message>
        <source>{cell} is visited again, now holding {held}: that is a new state.</source>
        <translation>再次到达 {cell}，这次持有 {held}：这是一个新状态。</translation>
    </message>
    <message>
        <source>{cell} leaves the queue, and adds {count} to its back.</source>
        <translation>{cell} 出队，{count} 个新状态加入队尾。</translation>
    </message>
    <message>
        <source>{cell} leaves the queue, and leads nowhere new.</source>
        <translation>{cell} 出队，没有产生新状态。</translation>
    </message>
    <message>
        <source>{cell} was visited at distance {first} holding {before}, and at {again} holding {after}. That is why “visited” must hold the set as well as the cell.</source>
        <translation>{cell} 在距离 {first} 时访问过（持有 {before}），在距离 {again} 时又被访问（持有 {after}）。所以“visited”必须同时记录格子和集合。</translation>
    </message>
    <message>
        <source>{count:,} states so far</source>
        <translation>已搜索 {count:,} 个状态</translation>
    </message>
    <message>
        <source>{count} cases are unfinished, and have no proved answer in the export</source>
        <translation>{count} 个用例的搜索未完成，导出的内容中没有它们经过证明的答案</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>还剩 {count} 步</translation>
    </message>
    <message>
        <source>{count} over the limit</source>
        <translation>超出限制 {count} 步</translation>
    </message>
    <message>
        <source>{count} starts</source>
        <translation>{count} 个起点</translation>
    </message>
    <message>
        <source>{count} steps</source>
        <translation>{count} 步</translation>
    </message>
    <message>
        <source>{count} tiles</source>
        <translation>{count} 个图块</translation>
    </message>
    <message>
        <source>{count} to spare</source>
        <translation>剩余 {count} 步</translation>
    </message>
    <message>
        <source>{count}/s</source>
        <translation>{count} 步/秒</translation>
    </message>
    <message>
        <source>{fault}; a start is “{start}”</source>
        <translation>{fault}；起点写作“{start}”</translation>
    </message>
    <message>
        <source>{finding} No answer was wrong for it here.</source>
        <translation>{finding}这里没有因此答错。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{format} always sets a step limit</source>
        <translation>{format} 总是设有步数限制</translation>
    </message>
    <message>
        <source>{format} has no door {letter}</source>
        <translation>{format} 没有门 {letter}</translation>
    </message>
    <message>
        <source>{format} has no doors</source>
        <translation>{format} 没有门</translation>
    </message>
    <message>
        <source>{format} has no exits</source>
        <translation>{format} 没有出口</translation>
    </message>
    <message>
        <source>{format} has no jewels</source>
        <translation>{format} 没有宝石</translation>
    </message>
    <message>
        <source>{format} has no jewels. The Keymaze format has both keys and jewels.</source>
        <translation>{format} 没有宝石。Keymaze 格式可以同时有钥匙和宝石。</translation>
    </message>
    <message>
        <source>{format} has no keys or doors</source>
        <translation>{format} 没有钥匙和门</translation>
    </message>
    <message>
        <source>{format} has no keys. The Keymaze format has both keys and jewels.</source>
        <translation>{format} 没有钥匙。Keymaze 格式可以同时有钥匙和宝石。</translation>
    </message>
    <message>
        <source>{format} has no step limit</source>
        <translation>{format} 没有步数限制</translation>
    </message>
    <message>
        <source>{format} has no step limit.</source>
        <translation>{format} 没有步数限制。</translation>
    </message>
    <message>
        <source>{format} has no target {letter}</source>
        <translation>{format} 没有目标点 {letter}</translation>
    </message>
    <message>
        <source>{format} has only {most} letters.</source>
        <translation>{format} 只有 {most} 个字母。</translation>
    </message>
    <message>
        <source>{format} holds one case, not {count}</source>
        <translation>{format} 只能保存一个用例，而这里有 {count} 个</translation>
    </message>
    <message>
        <source>{format} needs a step limit</source>
        <translation>{format} 需要步数限制</translation>
    </message>
    <message>
        <source>{format} reads {number} as no limit</source>
        <translation>{format} 会把 {number} 当作不限步数</translation>
    </message>
    <message>
        <source>{goal} {limit}</source>
        <translation>{goal}{limit}</translation>
    </message>
    <message>
        <source>{go} The best way from here takes {steps}.</source>
        <translation>{go}从这里出发的最优走法需要 {steps}。</translation>
    </message>
    <message>
        <source>{go} This way takes {steps}; there may be a better one.</source>
        <translation>{go}这条路线需要 {steps}，可能还有更好的。</translation>
    </message>
    <message>
        <source>{item} leads to the board of {held}.</source>
        <translation>拿到{item}，进入 {held} 的地图。</translation>
    </message>
    <message>
        <source>{jewel} (not placed)</source>
        <translation>{jewel}（未放置）</translation>
    </message>
    <message>
        <source>{keys} and the exit</source>
        <translation>{keys} 和出口</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least} 到 {most}</translation>
    </message>
    <message>
        <source>{letter} is missing, and the judge wants it once</source>
        <translation>缺少 {letter}，而原题要求它恰好出现一次</translation>
    </message>
    <message>
        <source>{letter} is not among the judge&apos;s letters, {letters}</source>
        <translation>{letter} 不在原题的字母 {letters} 之内</translation>
    </message>
    <message>
        <source>{letter} is repeated, and the judge wants it once</source>
        <translation>{letter} 重复了，而原题要求它恰好出现一次</translation>
    </message>
    <message>
        <source>{letter} stands twice, and in {format} those would be two</source>
        <translation>{letter} 出现了两次，而在 {format} 中它们会算作两个</translation>
    </message>
    <message>
        <source>{name} at row {row}, column {column}</source>
        <translation>{name}，第 {row} 行第 {column} 列</translation>
    </message>
    <message>
        <source>{name} cannot be read as it is. Mend it here; nothing is saved yet.</source>
        <translation>{name} 无法按原样读取。请在这里修正；文件暂时不会改动。</translation>
    </message>
    <message>
        <source>{name} could not be opened.</source>
        <translation>无法打开 {name}。</translation>
    </message>
    <message>
        <source>{name} could not be saved.</source>
        <translation>无法保存 {name}。</translation>
    </message>
    <message>
        <source>{name} fits more than one format, and their answers may differ.</source>
        <translation>{name} 符合多种格式，答案可能不同。</translation>
    </message>
    <message>
        <source>{name} is {number}, and the judge allows {span}</source>
        <translation>{name} 是 {number}，而原题允许的范围是 {span}</translation>
    </message>
    <message>
        <source>{name} would be {number}, and limits run from 0 to 10^15</source>
        <translation>{name} 将是 {number}，而限制的范围是 0 到 10^15</translation>
    </message>
    <message>
        <source>{number} is out of range; values and limits run from 0 to 10^15</source>
        <translation>{number} 超出范围；价值和限制的范围是 0 到 10^15</translation>
    </message>
    <message>
        <source>{path} cannot be unpacked: {reason}</source>
        <translation>无法解压 {path}：{reason}</translation>
    </message>
    <message>
        <source>{path} holds no file whose name ends in .in or .txt.</source>
        <translation>{path} 中没有以 .in 或 .txt 结尾的文件。</translation>
    </message>
    <message>
        <source>{path} holds over {megabytes} MB.</source>
        <translation>{path} 的内容超过了 {megabytes} MB。</translation>
    </message>
    <message>
        <source>{remark}, and {count} more</source>
        <translation>{remark}，另有 {count} 处</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
    <message>
        <source>{set} has no route to an exit.</source>
        <translation>{set} 没有通往出口的路线。</translation>
    </message>
    <message>
        <source>{set} takes {sum}.</source>
        <translation>{set} 的步数：{sum}。</translation>
    </message>
    <message>
        <source>{set} wins: it scores {score} in {steps}, and no set that fits does better.</source>
        <translation>{set} 最优：用 {steps}得到 {score} 分，可行的集合中没有更好的。</translation>
    </message>
    <message>
        <source>{size}, but a side is 1 to {most}</source>
        <translation>{size}，但边长应在 1 到 {most} 之间</translation>
    </message>
    <message>
        <source>{source} → {place}: {steps}.</source>
        <translation>{source} → {place}：{steps}。</translation>
    </message>
    <message>
        <source>{source}: a flood spreads from here, to fill one row of the table.</source>
        <translation>{source}：从这里做一次广搜，填出距离表的一行。</translation>
    </message>
    <message>
        <source>{steps} ({set}, ending on {jewel})</source>
        <translation>{steps} ({set}，停在 {jewel})</translation>
    </message>
    <message>
        <source>{steps} so far; no route takes under {least}</source>
        <translation>目前是 {steps}；任何路线都不会少于 {least} 步</translation>
    </message>
    <message>
        <source>{steps} so far; there may be a shorter route</source>
        <translation>目前是 {steps}；可能还有更短的路线</translation>
    </message>
    <message>
        <source>{steps} · {count} left</source>
        <translation>{steps} · 还剩 {count} 步</translation>
    </message>
    <message>
        <source>{steps} · {count} over the limit</source>
        <translation>{steps} · 超出限制 {count} 步</translation>
    </message>
    <message>
        <source>{tests} tests with {cases} cases, which catch {caught} of the {mistakes} known mistakes.</source>
        <translation>{tests} 个测试点，共 {cases} 个用例，能查出 {mistakes} 种已知错误中的 {caught} 种。</translation>
    </message>
    <message>
        <source>{test} goes past the judge&apos;s bounds.</source>
        <translation>{test} 超出了原题范围。</translation>
    </message>
    <message>
        <source>{tile} (type {keys} on the board)</source>
        <translation>{tile}（在地图上键入 {keys}）</translation>
    </message>
    <message>
        <source>{time} with warm-up</source>
        <translation>{time}（含预热）</translation>
    </message>
    <message>
        <source>{verdict} found. Shrinking it: {cells} cells…</source>
        <translation>发现{verdict}。正在缩小：{cells} 格…</translation>
    </message>
    <message>
        <source>{walker}: {action}</source>
        <translation>{walker}：{action}</translation>
    </message>
    <message>
        <source>“0 0” ends the file, but another case follows; move it to the end</source>
        <translation>“0 0”表示文件结束，但后面还有用例；请把它移到末尾</translation>
    </message>
    <message>
        <source>“{character}” is not a tile in this format; the tiles are {tiles}</source>
        <translation>“{character}”不是这个格式的图块；可用的图块是 {tiles}</translation>
    </message>
    <message>
        <source>“{move}” is not one of U, D, L and R</source>
        <translation>“{move}”不是 U、D、L、R 之一</translation>
    </message>
    <message>
        <source>“{name}:” is unknown or repeated; the fields are goal:, name:, max-steps: and jewels:</source>
        <translation>“{name}:”无法识别或重复了；可用的字段有 goal:、name:、max-steps: 和 jewels:</translation>
    </message>
    <message>
        <source>“{name}” could not be started: {reason}.</source>
        <translation>无法启动“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>“{name}” is not a program that can be run.</source>
        <translation>“{name}”不是可以运行的程序。</translation>
    </message>
    <message>
        <source>“{name}” is over 1 MB, which is too large for a source file.</source>
        <translation>“{name}”超过了 1 MB，作为源文件太大了。</translation>
    </message>
    <message>
        <source>“{name}” is source code. Compile it first ({example}), then give the program that it makes.</source>
        <translation>“{name}”是源代码。请先编译（{example}），再给出编译得到的程序。</translation>
    </message>
    <message>
        <source>“{name}” needs its interpreter before it: {example}</source>
        <translation>“{name}”前面需要写上解释器：{example}</translation>
    </message>
    <message>
        <source>“{text}” is no part of a case</source>
        <translation>“{text}”不属于任何用例</translation>
    </message>
    <message>
        <source>“{text}” stands apart from the board, but may be a row; delete it, or move it up to the others</source>
        <translation>“{text}”与地图隔开了，但可能是地图的一行；请删除它，或把它移到其他行旁边</translation>
    </message>
    <message>
        <source>“{word}” may be a heading or a row; delete it, or put spaces between its tiles</source>
        <translation>“{word}”可能是标题，也可能是地图的一行；请删除它，或在图块之间加上空格</translation>
    </message>
</context>
</TS>
